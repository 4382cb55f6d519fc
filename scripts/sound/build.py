"""Builds the sound effects and the music into assets/sound."""

from pathlib import Path

from music import tune
from synth import (
    BELL,
    SINE,
    SQUARE,
    TRIANGLE,
    Samples,
    echo,
    melody,
    mix,
    noise,
    normalise,
    note,
    sweep,
    write,
)

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sound"


def effects() -> dict[str, tuple[float, Samples]]:
    """Each effect with its peak in dB below full scale.

    Effects that often overlap keep to C major pentatonic so that they agree, and
    the ones that repeat without the player acting are quieter.
    """
    win = mix(
        (0, 1, melody("G4 C5 E5 D5 G5 A5 C6", 0.1, 0.7, SQUARE)),
        (0, 0.7, melody("C3 G3 C4", 0.3, 0.7, TRIANGLE)),
        (0.6, 0.4, note("E5", 0.7, TRIANGLE)),
    )
    lose = mix(
        (0, 1, melody("E5 C5 B4 A4", 0.19, 0.65, TRIANGLE)),
        (0, 0.5, melody("F3 A2", 0.57, 0.65, SQUARE)),
    )
    # The upper knock carries the thud on speakers that have no bass.
    wall = mix(
        (0, 1, sweep(170, 65, 0.16, TRIANGLE, 5)),
        (0, 0.45, sweep(360, 220, 0.06, SINE, 4)),
        (0, 0.6, noise(1300, 250, 0.12, 5)),
    )
    fuse = mix(
        (0, 1, sweep(330, 196, 0.08, TRIANGLE)),
        (0.04, 0.4, noise(3000, 5500, 0.32, 2)),
    )
    blast = mix(
        (0, 1, noise(2200, 110, 0.65, 3.5)),
        (0, 0.6, sweep(130, 40, 0.45, TRIANGLE, 4)),
    )
    hurt = mix(
        (0, 1, sweep(520, 260, 0.11, SQUARE, 1.5)),
        (0.09, 0.85, sweep(370, 150, 0.18, SQUARE, 2.5)),
        (0, 0.4, noise(2000, 500, 0.08)),
    )
    ammo = mix(
        (0, 0.5, noise(3500, 1500, 0.03)),
        (0.01, 0.8, sweep(294, 392, 0.07, SQUARE, 1.5)),
        (0.09, 1, note("D5", 0.15, SQUARE)),
    )
    key = mix(
        (0, 0.35, noise(5000, 3000, 0.03)),
        (0, 1, melody("A5 E6 D6 A6", 0.055, 0.32, BELL)),
        (0.165, 0.4, note("A5", 0.3, TRIANGLE)),
    )
    # Pitches in no simple ratio ring like iron.
    link = mix(
        (0, 1, sweep(610, 600, 0.07, SINE, 4)),
        (0, 0.6, sweep(1490, 1470, 0.05, SINE, 4)),
        (0, 0.7, noise(3200, 1400, 0.035)),
    )
    plate = mix(
        (0, 1, sweep(210, 85, 0.14, SQUARE, 4)),
        (0, 0.5, noise(1600, 300, 0.08)),
        (0.12, 0.3, noise(450, 900, 0.5, 1)),
        *((0.14 + 0.062 * index, 0.2 + 0.05 * (index % 2), link) for index in range(7)),
        (0.6, 0.4, link),
        (0.6, 0.55, sweep(165, 110, 0.2, SQUARE, 5)),
    )
    # A negative decay swells.
    portal = mix(
        (0, 1, noise(300, 3000, 0.24, -2.5)),
        (0.21, 1, noise(3000, 350, 0.42, 3)),
        (0, 0.08, sweep(220, 880, 0.24, TRIANGLE, -1.5)),
        (0.21, 0.35, sweep(880, 330, 0.36, SINE)),
    )
    conjure = mix(
        (0, 0.6, sweep(196, 392, 0.16, TRIANGLE, 1.5)),
        (0.03, 0.8, melody("D5 A5 D6 E6", 0.04, 0.4, BELL)),
        (0.15, 0.3, note("A6", 0.4, SINE, 4)),
    )
    fade = mix(
        (0, 0.7, melody("E6 D6 A5 G5 D5", 0.055, 0.2, BELL)),
        *(
            (start, 0.9 - 2 * start, noise(4000 - 7000 * start, 600, 0.11))
            for start in (0, 0.07, 0.12, 0.21, 0.3)
        ),
    )
    omen = mix(
        (0, 0.12, note("A5", 0.25, SINE, -2)),
        (0.08, 0.6, melody("E6 A6 E6 A6 E6", 0.06, 0.35, SINE)),
    )
    star = mix(
        (0, 0.9, sweep(392, 1047, 0.06, SINE, 1)),
        (0.05, 1, note("C6", 0.32, BELL, 4)),
        (0.09, 0.5, note("G6", 0.32, BELL, 4)),
    )
    return {
        "collect": (-9, echo(melody("G5 C6 E6", 0.045, 0.18, SQUARE), 0.07)),
        "rival": (-15, melody("E4 C4", 0.06, 0.16, TRIANGLE)),
        "spawn": (-21, echo(melody("E6 A6 G6 C7", 0.05, 0.16, BELL), 0.08)),
        "wall": (-9, wall),
        "click": (-12, sweep(880, 660, 0.05, TRIANGLE, 4)),
        "win": (-9, echo(win, 0.12)),
        "lose": (-9, echo(lose, 0.14)),
        "fuse": (-10, fuse),
        "blast": (-8, blast),
        "hurt": (-9, hurt),
        "ammo": (-10, ammo),
        "key": (-9, echo(key, 0.08)),
        "plate": (-9, plate),
        "portal": (-9, echo(portal, 0.09)),
        "conjure": (-11, echo(conjure, 0.07)),
        "fade": (-13, fade),
        "omen": (-22, echo(omen, 0.11)),
        "star": (-9, echo(star, 0.09)),
        # Played backwards, as a tape would be.
        "undo": (-13, melody("C5 E5 A5", 0.055, 0.1, TRIANGLE)[::-1]),
        "deny": (-14, melody("C4 A3", 0.1, 0.16, SQUARE)),
    }


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, (peak_db, samples) in effects().items():
        write(normalise(samples, peak_db), OUTPUT / f"{name}.wav")
    # Well under the effects, which tell the player something.
    write(normalise(tune(), -20), OUTPUT / "music.wav")


if __name__ == "__main__":
    main()
