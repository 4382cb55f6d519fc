"""The background tune: sixteen bars in A minor, which suits the pentatonic effects."""

from collections.abc import Iterator

from synth import BELL, RATE, TRIANGLE, Samples, Timbre, mix, note

# 105 beats a minute makes an eighth a whole number of samples.
EIGHTH = 30 / 105
# Off-beats come this much of an eighth late, for a tiptoeing gait.
SWING = 0.16
# The second partial carries the bass on small speakers.
BASS: Timbre = ((1, 1), (2, 0.35), (3, 0.1))
# Pairs of (delay in eighths, gain).
ECHOES = ((0, 1), (0.31, 0.12), (2, 0.2), (4, 0.08), (6, 0.03))

# Each bar has a bass, an arpeggio and a melody, in eighths. `-` holds and `.` rests.
PART_A = (
    ("A2 - - . E2 - . E2", "A3 C4 E4 B4 . E4 C4 .", "E5 - . A5 E5 - Eb5 E5"),
    ("A2 - - . E2 - G2 .", "A3 C4 E4 B4 . E4 C4 E4", "C5 - A4 - - - . ."),
    ("D3 - - . A2 - . A2", "A3 D4 Gb4 A4 . Gb4 D4 .", ". . D5 E5 Gb5 - A5 -"),
    ("A2 - - . E2 - G2 .", "A3 C4 E4 A4 . E4 C4 E4", "E5 - - - - - . ."),
    ("F2 - - . C3 - . C3", "A3 C4 E4 A4 . E4 C4 .", "E5 - . A5 E5 - D5 C5"),
    ("D3 - - . A2 - F2 .", "A3 D4 F4 A4 . F4 D4 .", "D5 - A4 - - - . ."),
    ("E2 - - . B2 - . E2", "Ab3 B3 E4 Ab4 . E4 D4 .", ". . B4 C5 D5 - B4 -"),
    ("A2 - - . A2 - G2 .", "A3 C4 E4 A4 . E4 C4 .", "A4 - - - - - . ."),
)
# Brighter and in longer notes. It ends on the dominant, which leads back to the start.
PART_B = (
    ("F2 - - - - - C3 -", "F3 C4 F4 A4 C4 F4 A4 F4", "A5 - - - - - G5 A5"),
    ("G2 - - - - - D3 -", "G3 D4 G4 B4 D4 G4 B4 G4", "B5 - - - G5 - D5 -"),
    ("C3 - - - - - G2 -", "G3 C4 E4 G4 C4 E4 G4 E4", "E5 - - - G5 - - -"),
    ("A2 - - - - - E2 -", "A3 C4 E4 A4 C4 E4 A4 E4", "C5 - - - - - . ."),
    ("D3 - - - - - A2 -", "A3 D4 F4 A4 D4 F4 A4 F4", "F5 - - - - - E5 D5"),
    ("Bb2 - - - - - F2 -", "Bb3 D4 F4 A4 D4 F4 A4 F4", "F5 - - - D5 - - -"),
    ("E2 - - - - - B2 -", "A3 B3 E4 A4 B3 E4 A4 E4", "E5 - - - B4 - - -"),
    ("E2 - - . E2 - Ab2 .", "Ab3 B3 D4 E4 Ab4 . . .", ". . . . . . B4 D5"),
)
# For each voice: gain, timbre, decay, and the eighths that it rings past its length.
VOICES = ((0.7, BASS, 2.5, 0.5), (0.3, TRIANGLE, 4.5, 1.5), (0.65, BELL, 4, 1.5))


def notes(score: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each note's start and length in eighths, and its name."""
    for start, name in enumerate(score):
        if name not in "-.":
            length = 1
            while score[start + length : start + length + 1] == ["-"]:
                length += 1
            yield start, length, name


def tune() -> Samples:
    bars = PART_A + PART_B
    layers = []
    for voice, (gain, timbre, decay, ring) in enumerate(VOICES):
        score = " ".join(bar[voice] for bar in bars).split()
        for start, length, name in notes(score):
            delay, accent = (SWING, 0.75) if start % 2 else (0, 1)
            samples = note(name, (length + ring) * EIGHTH, timbre, decay)
            layers.append(((start + delay) * EIGHTH, gain * accent, samples))
    dry = mix(*layers)
    wet = mix(*((delay * EIGHTH, gain, dry) for delay, gain in ECHOES))
    # What rings past the end sounds over the start, so that the loop has no seam.
    count = round(len(bars) * 8 * EIGHTH * RATE)
    return mix((0, 1, wet[:count]), (0, 1, wet[count:]))
