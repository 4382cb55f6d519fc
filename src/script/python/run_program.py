"""Runs a program as `python FILE` would, with Starhoard's pyamaze in place of any other."""

from __future__ import annotations

import builtins
import contextlib
import os
import random
import signal
import sys
import threading
import traceback
import types
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Once it is imported, a copy of pyamaze.py beside the program is never looked for.
from pyamaze.session import Session, current_session

TRIAL_MEMORY_BYTES = 2 << 30


def main() -> None:
    session = current_session()
    sys.argv = session.arguments
    sys.path[0] = str(session.program.resolve().parent)
    seed_random(session)
    record_and_replay_input(session)
    if session.trial_loops is not None:
        limit_memory()
    if session.seconds:
        limit_time(session, session.seconds)

    error = run(session.program)
    session.save(error)
    sys.exit(1 if error else 0)


def run(program: Path) -> str | None:
    """Gives the last line of the traceback, if there is one."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = str(program)
    try:
        code = compile(program.read_bytes(), program, "exec", dont_inherit=True)
        exec(code, vars(module))  # noqa: S102, running the program is this file's job.
    except SystemExit as stop:
        if stop.code is None or stop.code == 0:
            return None
        if not isinstance(stop.code, int):
            print(stop.code, file=sys.stderr)
        return f"SystemExit: {stop.code}"
    except BaseException as error:  # noqa: BLE001, the interpreter would report any of them.
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = programs_frames(report.stack)
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
        print("".join(report.format()), end="", file=sys.stderr)
        return "".join(report.format_exception_only()).strip().splitlines()[-1]
    return None


def programs_frames(
    frames: Iterable[traceback.FrameSummary],
) -> list[traceback.FrameSummary]:
    ours = os.path.dirname(__file__)
    return [frame for frame in frames if not frame.filename.startswith(ours)]


def seed_random(session: Session) -> None:
    """A program's random goals and obstacles then repeat with its maze."""
    seed = random.seed
    seed(session.seed)

    def note_seed(a: Any = None, version: int = 2) -> None:
        session.has_program_seeded = a is not None
        seed(session.seed if a is None else a, version)

    random.seed = note_seed


def record_and_replay_input(session: Session) -> None:
    """A program that is run again is given the answers that were typed the first time."""
    ask = builtins.input
    given = iter(list(session.answers))

    def answer(prompt: object = "") -> str:
        line = next(given, None)
        if line is None:
            line = ask(prompt)
            session.answers.append(line)
        else:
            print(f"{prompt}{line}")
        return line

    builtins.input = answer


def limit_memory() -> None:
    """A queue that grows for ever then costs its own program, and not the machine."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (TRIAL_MEMORY_BYTES,) * 2)


def limit_time(session: Session, seconds: float) -> None:
    """A signal's handler runs in the program's own thread, so the program changes nothing meanwhile."""
    if sys.platform == "win32":
        time_is_up = signal.SIGBREAK
        timer = threading.Timer(seconds, signal.raise_signal, [time_is_up])
        timer.daemon = True
        timer.start()
    else:
        time_is_up = signal.SIGALRM
        signal.setitimer(signal.ITIMER_REAL, seconds)
    signal.signal(time_is_up, lambda _, frame: stop_at_time_limit(session, frame))


def stop_at_time_limit(session: Session, frame: types.FrameType | None) -> None:
    frames = programs_frames(traceback.extract_stack(frame))
    own = [it for it in frames if not it.filename.startswith(sys.base_prefix)] or frames
    where = (
        f", at line {own[-1].lineno} of {Path(own[-1].filename).name}" if own else ""
    )
    error = f"TimeoutError: it was still running after {session.seconds:g} s{where}"
    session.stop(error, has_timed_out=True)


if __name__ == "__main__":
    main()
