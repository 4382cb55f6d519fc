"""A small synthesiser for soft chiptune effects."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
# Partials fade out towards this pitch, which avoids aliasing and harshness.
BRIGHTEST = 7000.0
ATTACK = 0.004
RELEASE = 0.02

Samples = list[float]
# Pairs of (multiple of the pitch, strength).
Timbre = tuple[tuple[float, float], ...]

SINE: Timbre = ((1, 1),)
TRIANGLE: Timbre = ((1, 1), (3, -1 / 9), (5, 1 / 25), (7, -1 / 49))
SQUARE: Timbre = ((1, 1), (3, 0.28), (5, 0.13), (7, 0.06), (9, 0.03))
BELL: Timbre = ((1, 1), (2, 0.25), (3, 0.08))


def pitch(name: str) -> float:
    """The frequency of a note such as `C5` or `Eb4`."""
    semitone = "C D EF G A B".index(name[0]) - name.count("b")
    return 440 * math.pow(2, (semitone - 9) / 12 + int(name[-1]) - 4)


def _envelope(samples: Samples, decay: float) -> Samples:
    """Decays by `decay` nepers overall, easing both ends so that neither clicks."""

    def ease(position: float) -> float:
        return math.sin(min(position, 1) * math.pi / 2) ** 2

    last = len(samples) - 1
    return [
        sample
        * math.exp(-decay * index / last)
        * ease(index / RATE / ATTACK)
        * ease((last - index) / RATE / RELEASE)
        for index, sample in enumerate(samples)
    ]


def sweep(
    start: float, end: float, seconds: float, timbre: Timbre, decay: float = 3
) -> Samples:
    """A tone that glides between two frequencies."""
    count = round(seconds * RATE)
    samples = []
    phase = 0.0
    for index in range(count):
        hertz = start * math.pow(end / start, index / count)
        phase += math.tau * hertz / RATE
        samples.append(
            sum(
                strength
                * max(0.0, 1 - (multiple * hertz / BRIGHTEST) ** 2)
                * math.sin(multiple * phase)
                for multiple, strength in timbre
            )
        )
    return _envelope(samples, decay)


def note(name: str, seconds: float, timbre: Timbre, decay: float = 3) -> Samples:
    return sweep(pitch(name), pitch(name), seconds, timbre, decay)


def noise(start: float, end: float, seconds: float, decay: float = 4) -> Samples:
    """Noise, peaking at 1, through a low-pass filter that glides between cut-offs."""
    source = random.Random(1)
    count = round(seconds * RATE)
    samples = []
    first = second = 0.0
    for index in range(count):
        cutoff = start * math.pow(end / start, index / count)
        follow = 1 - math.exp(-math.tau * cutoff / RATE)
        first += follow * (source.random() * 2 - 1 - first)
        second += follow * (first - second)
        samples.append(second)
    return normalise(_envelope(samples, decay), 0)


def mix(*layers: tuple[float, float, Samples]) -> Samples:
    """Sums layers of (start in seconds, gain, samples)."""
    total = [0.0] * max(round(start * RATE) + len(s) for start, _, s in layers)
    for start, gain, samples in layers:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += gain * sample
    return total


def melody(names: str, step: float, ring: float, timbre: Timbre) -> Samples:
    """Notes `step` seconds apart, the last of which rings for `ring` seconds."""
    notes = names.split()
    lengths = [step * 1.5] * (len(notes) - 1) + [ring]
    return mix(
        *(
            (index * step, 1, note(name, length, timbre))
            for index, (name, length) in enumerate(zip(notes, lengths, strict=True))
        )
    )


def echo(samples: Samples, delay: float) -> Samples:
    """Adds two faint repeats, as from stone walls."""
    return mix((0, 1, samples), (delay, 0.22, samples), (2 * delay, 0.06, samples))


def normalise(samples: Samples, peak_db: float) -> Samples:
    gain = math.pow(10, peak_db / 20) / max(map(abs, samples))
    return [sample * gain for sample in samples]


def write(samples: Samples, path: Path) -> None:
    frames = [round(sample * 32767) for sample in samples]
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(frames)}h", *frames))
