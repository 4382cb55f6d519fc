"""Builds the sound effects into assets/sound."""

from pathlib import Path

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
    }


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for name, (peak_db, samples) in effects().items():
        write(normalise(samples, peak_db), OUTPUT / f"{name}.wav")


if __name__ == "__main__":
    main()
