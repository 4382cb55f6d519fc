"""The pyamaze interface, as `starhoard script` offers it to a program.

Nothing here draws or judges. It records what the program does, for Starhoard to show and check.
"""

# `from pyamaze import *` has always brought these too, and some programs rely on it.
import csv
import datetime
import os
import random
import sys
from collections import deque
from enum import Enum

from .agents import agent
from .colors import COLOR
from .labels import textLabel
from .mazes import maze

__all__ = [
    "COLOR",
    "Enum",
    "agent",
    "csv",
    "datetime",
    "deque",
    "maze",
    "os",
    "random",
    "textLabel",
]

# The package on PyPI can also be imported by this name.
pyamaze = sys.modules["pyamaze.pyamaze"] = sys.modules[__name__]
