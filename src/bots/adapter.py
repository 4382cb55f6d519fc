"""Runs a bot written for Coder One's dungeon over Starhoard's JSON protocol.

The game starts this with the bot as its argument. To debug one move, it adds a file of states and
a file for the answers. The protocol counts y from the top and these bots count it from the
bottom, so every position is flipped on the way in and out.
"""

from __future__ import annotations

import sys

# `-c` puts the working folder first, where a user's random.py would hide the real one.
sys.path[:] = [entry for entry in sys.path if entry]

import contextlib
import enum
import importlib.abc
import importlib.machinery
import importlib.util
import io
import itertools
import json
import marshal
import os
import random
import re
import traceback
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TextIO

Point = tuple[int, int]
Message = dict[str, Any]

# This program, which has no file from which another process could import it.
CODE = sys._getframe().f_code
ACTIONS = {
    "u": "u",
    "d": "d",
    "l": "l",
    "r": "r",
    "p": "b",
    "b": "b",
    "can_haz_boom": "b",
}
STEPS = {"u": (0, 1), "r": (1, 0), "d": (0, -1), "l": (-1, 0)}
OPPOSITES = {"u": "d", "d": "u", "l": "r", "r": "l"}
KEY_COLOURS = ("gold", "jade", "ruby")
MAX_PRINTED = 1000


class Node(NamedTuple):
    """Starhoard only: all that decides where a walker can go next."""

    location: Point
    keys: tuple[str, ...] = ()
    # Whether the bars are the other way from how they are now.
    is_flipped: bool = False


class EntityTags(enum.Enum):
    Ammo = "a"
    Treasure = "t"
    Bomb = "b"
    SoftBlock = "sb"
    OreBlock = "ob"
    IndestructibleBlock = "ib"


class Agent:
    """A base class that bots may use."""

    def next_move(self, game_state: GameState, player_state: PlayerState) -> str | None:
        return None

    def on_game_over(self, game_state: GameState, player_state: PlayerState) -> None:
        """Never called: survivors get a last `next_move` with `is_over` set."""


class PlayerState:
    def __init__(
        self, id: int, location: Point, ammo: int, hp: int, reward: int, power: int
    ):
        self.id = id
        self.location = location
        self.ammo = ammo
        self.hp = hp
        self.reward = reward
        self.power = power
        # Starhoard only: the colours of the keys that it holds.
        self.keys: tuple[str, ...] = ()


class Board:
    """The walls and costs, which the game sends only when they change."""

    def __init__(self, board: Message) -> None:
        self.costs: list[list[int]] = board["costs"][::-1]
        self.exits: list[list[str]] = board["exits"][::-1]
        self.solid = [
            (x, y)
            for y, row in enumerate(self.costs)
            for x, cost in enumerate(row)
            if not cost
        ]


class GameState:
    """One tick's state. Each is new, so a bot may keep it or change its lists."""

    def __init__(
        self, state: Message, board: Board, size: Point, first_tick: int
    ) -> None:
        def flip(cells: Iterable[Sequence[int]]) -> list[Point]:
            return [(x, size[1] - 1 - y) for x, y in cells]

        self.is_over: bool = state["is_over"]
        self.tick_number: int = state["tick"] - first_tick
        self._board = board
        self._size = size
        self._ammo = flip(state["ammo"])
        self._treasure = flip(treasure["at"] for treasure in state["treasure"])
        self._bombs = flip(state["bombs"])
        self._read_additions(state, flip)
        positions = flip(agent["position"] for agent in state["agents"])
        self._players = list(zip((agent["id"] for agent in state["agents"]), positions))
        soft, ore = flip(state["soft"]), flip(state["ore"])
        breakable = {*soft, *ore}
        self._blocks = [("ib", cell) for cell in board.solid if cell not in breakable]
        self._blocks += [("sb", cell) for cell in soft] + [("ob", cell) for cell in ore]
        # Later things hide earlier ones: a bomb hides the player on it.
        things: list[tuple[int | str, Point]] = [("a", cell) for cell in self._ammo]
        things += [("t", cell) for cell in self._treasure]
        things += [
            *self._players,
            *self._blocks,
            *(("b", cell) for cell in self._bombs),
        ]
        self._game_map: dict[int, dict[int, int | str]] = {}
        for tag, (x, y) in things:
            self._game_map.setdefault(x, {})[y] = tag

    def _read_additions(
        self, state: Message, flip: Callable[[Iterable[Sequence[int]]], list[Point]]
    ) -> None:
        """Starhoard only: fixtures and the values of treasure, each by its position."""

        def by_cell(things: list[Message], kind: str | None = None) -> dict[Point, Any]:
            return {flip([it["at"]])[0]: it for it in things if it.get("kind") == kind}

        def field(kind: str, name: str) -> dict[Point, Any]:
            return {at: it[name] for at, it in by_cell(state["fixtures"], kind).items()}

        treasure, announced = by_cell(state["treasure"]), by_cell(state["announced"])
        self.treasure_values = {at: it["value"] for at, it in treasure.items()}
        self.announced = {at: it["value"] for at, it in announced.items()}
        self.keys = {at: KEY_COLOURS[key] for at, key in field("key", "key").items()}
        self.doors = {at: KEY_COLOURS[key] for at, key in field("door", "key").items()}
        self.plates = list(field("plate", "kind"))
        self.bars = field("bars", "shut")
        self.gates = field("gate", "way")
        twins = field("portal", "to").items()
        self.portals = {at: flip([twin])[0] for at, twin in twins if twin}

    @property
    def size(self) -> Point:
        return self._size

    @property
    def ammo(self) -> list[Point]:
        return self._ammo

    @property
    def treasure(self) -> list[Point]:
        return self._treasure

    @property
    def bombs(self) -> list[Point]:
        return self._bombs

    @property
    def all_blocks(self) -> list[Point]:
        return [cell for _, cell in self._blocks]

    @property
    def indestructible_blocks(self) -> list[Point]:
        return [cell for tag, cell in self._blocks if tag == "ib"]

    @property
    def soft_blocks(self) -> list[Point]:
        return [cell for tag, cell in self._blocks if tag == "sb"]

    @property
    def ore_blocks(self) -> list[Point]:
        return [cell for tag, cell in self._blocks if tag == "ob"]

    def is_in_bounds(self, location: Sequence[int]) -> bool:
        return 0 <= location[0] < self._size[0] and 0 <= location[1] < self._size[1]

    def entity_at(self, location: Sequence[int]) -> int | str | None:
        return self._game_map.get(location[0], {}).get(location[1])

    def is_occupied(self, location: Sequence[int]) -> bool:
        return self.entity_at(location) is not None

    def opponents(
        self, excluding_player_pid: int | None = None, pid: int | None = None
    ) -> list[Point]:
        skipped = excluding_player_pid if pid is None else pid
        return [cell for player, cell in self._players if player != skipped]

    def exits(self, location: Sequence[int]) -> str:
        """Starhoard only: the letters of the moves from a cell that no wall or block stops."""
        return (
            self._board.exits[location[1]][location[0]]
            if self.is_in_bounds(location)
            else ""
        )

    def cost(self, location: Sequence[int]) -> int:
        """Starhoard only: the ticks that it takes to enter a cell, or 0 if it is solid."""
        return (
            self._board.costs[location[1]][location[0]]
            if self.is_in_bounds(location)
            else 0
        )

    def node(self, player: PlayerState) -> Node:
        """Starhoard only: where a search for this player starts."""
        return Node(player.location, player.keys)

    def successors(self, node: Node) -> Iterator[tuple[str, Node, int]]:
        """Starhoard only: each move that walls and fixtures allow, with its node and its ticks."""
        x, y = node.location
        for move in self.exits(node.location):
            cell = (x + STEPS[move][0], y + STEPS[move][1])
            is_against_gate = OPPOSITES[move] in map(self.gates.get, [(x, y), cell])
            is_locked = cell in self.doors and self.doors[cell] not in node.keys
            is_barred = cell in self.bars and self.bars[cell] != node.is_flipped
            if is_against_gate or is_locked or is_barred:
                continue
            keys = node.keys
            if cell in self.keys:
                keys = tuple(sorted({*keys, self.keys[cell]}))
            twin = self.portals.get(cell)
            landing = twin if twin and self.cost(twin) else cell
            is_flipped = node.is_flipped != (cell in self.plates)
            yield move, Node(landing, keys, is_flipped), self.cost(cell)


class AfterImport(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Changes a module as it is imported, so that bots that do not use it do not wait for it."""

    def __init__(self, name: str, change: Callable[[Any], None]) -> None:
        self.name = name
        self.change = change
        self.loader: Any = None

    def find_spec(
        self,
        fullname: str,
        path: Sequence[str] | None,
        target: types.ModuleType | None = None,
    ) -> importlib.machinery.ModuleSpec | None:
        if fullname != self.name:
            return None
        spec = importlib.machinery.PathFinder.find_spec(fullname, path, target)
        if spec:
            self.loader, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: Any) -> None:
        self.loader.exec_module(module)
        self.change(module)


def seed_numpy(module: Any, first: int) -> None:
    module.seed(first)
    make, seeds = module.default_rng, random.Random(first)
    module.default_rng = lambda seed=None: make(
        seeds.getrandbits(64) if seed is None else seed
    )


def provide_coderone() -> None:
    """Makes `coderone.dungeon.agent` importable."""
    parent: types.ModuleType | None = None
    for name in ("coderone", "coderone.dungeon", "coderone.dungeon.agent"):
        module = sys.modules[name] = types.ModuleType(name)
        module.__path__ = []
        if parent:
            setattr(parent, name.rpartition(".")[2], module)
        parent = module
    vars(module).update(
        Agent=Agent,
        EntityTags=EntityTags,
        GameState=GameState,
        PlayerState=PlayerState,
        Point=Point,
        PID=int,
    )


def locate(path: str) -> dict[str, str]:
    """The packages around a bot and lastly the bot itself, as module names and paths."""
    # Relative imports need a package for each dot, with or without an __init__.py.
    depth = 0
    if os.path.isfile(path):
        with open(path, "rb") as file:
            dots = re.findall(rb"\bfrom *(\.+)[\w. ]*\bimport\b", file.read())
        depth = max(map(len, dots), default=0)
    chain, folder = [path], os.path.dirname(path)
    while os.path.basename(folder) and (
        len(chain) <= depth or os.path.isfile(f"{folder}/__init__.py")
    ):
        chain.insert(0, folder)
        folder = os.path.dirname(folder)
    names = [os.path.basename(p).removesuffix(".py").replace(".", "_") for p in chain]
    # Nothing may replace a module in use, nor a plain folder hide one such as `code`.
    is_plain = len(chain) > 1 and not os.path.isfile(f"{chain[0]}/__init__.py")
    if names[0] in {*sys.modules, "coderone"} or (
        is_plain and importlib.util.find_spec(names[0])
    ):
        names[0] += "_bot"
    return dict(zip(itertools.accumulate(names, "{}.{}".format), chain))


class BotFinder(importlib.abc.MetaPathFinder):
    """Finds a bot and its packages, even where a path is not a valid module name."""

    def __init__(self, places: dict[str, str]) -> None:
        self.places = places

    def find_spec(
        self, fullname: str, path: object, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        place = self.places.get(fullname)
        if place is None:
            return None
        source = os.path.join(place, "__init__.py") if os.path.isdir(place) else place
        if os.path.isfile(source):
            loader = importlib.machinery.SourceFileLoader(fullname, source)
            return importlib.util.spec_from_file_location(
                fullname, source, loader=loader
            )
        spec = importlib.machinery.ModuleSpec(fullname, None)
        spec.submodule_search_locations = [place]
        return spec


def prepare(places: dict[str, str]) -> None:
    """Makes the bot importable here, and in any process that multiprocessing spawns."""

    class Setup:
        """Runs this program as it is unpickled, before anything that needs its classes."""

        def __reduce__(self) -> tuple[object, ...]:
            script = (
                "import marshal; exec(marshal.loads(code));"
                "vars(sys.modules['__main__']).update(globals());"
                "prepare(places)"
            )
            scope = {"code": marshal.dumps(CODE), "places": places}
            return exec, (script, {"__name__": "__mp_main__", **scope})

    def send_setup(spawn: Any) -> None:
        usual = spawn.get_preparation_data
        spawn.get_preparation_data = lambda name: {**usual(name), "setup": Setup()}

    provide_coderone()
    sys.meta_path.insert(0, BotFinder(places))
    sys.meta_path.insert(0, AfterImport("multiprocessing.spawn", send_setup))


def load(path: str) -> Any:
    path = os.path.abspath(path)
    places = locate(path)
    prepare(places)
    root = os.path.dirname(next(iter(places.values())))
    sys.path[:0] = [root, os.path.dirname(path), os.getcwd()]
    module = importlib.import_module(next(reversed(places)))
    for maker in (getattr(module, "agent", None), getattr(module, "Agent", None)):
        if callable(maker) and maker is not Agent:
            bot = maker()
            if not callable(getattr(bot, "next_move", None)):
                raise TypeError(
                    f"what {maker.__name__}() returns has no next_move method"
                )
            return bot
    raise ImportError(f"{os.path.basename(path)} defines neither agent() nor Agent")


def describe(error: BaseException) -> str:
    """A traceback without the adapter's own frames."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if not frame.filename.startswith("<") and frame.filename != importlib.__file__
    ]
    return "".join(report.format())


def answer(move: object, game: GameState, size: Point) -> Message:
    """A move is a letter, or a dict with `action` and any of `path`, `marks` and `text`.

    Those three can also be set on the state, as `debug_path` and so on, which any engine allows.
    """
    drawn = ("path", "marks", "text")
    parts: Message = {key: vars(game).get(f"debug_{key}") for key in drawn}
    parts.update(move if isinstance(move, dict) else {"action": move})
    action = parts.get("action")
    reply: Message = {"action": ""}
    if isinstance(action, str) and action in ACTIONS:
        reply["action"] = ACTIONS[action]
    elif action is not None and not (isinstance(action, str) and not action.strip()):
        reply["action"] = repr(action)[:40]
    # A drawing can be anything, even endless. What is wrong in it is left out.
    for key in ("path", "marks"):
        with contextlib.suppress(Exception):
            for cell in itertools.islice(parts[key], 4096):
                with contextlib.suppress(Exception):
                    x, y = cell
                    x, y = int(x), size[1] - 1 - int(y)
                    if 0 <= x < size[0] and 0 <= y < size[1]:
                        reply.setdefault(key, []).append((x, y))
    with contextlib.suppress(Exception):
        if parts.get("text") is not None:
            reply["text"] = str(parts["text"])[:120]
    return reply


class Transcript(io.TextIOWrapper):
    """Standard error in UTF-8 on any system, which keeps the end of what was printed."""

    text = ""

    def write(self, text: str) -> int:
        written = super().write(text)
        self.text = (self.text + text[-MAX_PRINTED:])[-MAX_PRINTED:]
        return written

    def take(self) -> str:
        text, self.text = self.text, ""
        return text


class Console:
    """The streams of a bot in a game. The protocol keeps the real pipes."""

    def __init__(self) -> None:
        self.requests: Iterator[str] = os.fdopen(os.dup(0), encoding="utf-8")
        self.replies: TextIO = os.fdopen(
            os.dup(1), "w", encoding="utf-8", errors="replace"
        )
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        raw = io.FileIO(2, "w", closefd=False)
        self.transcript = Transcript(
            raw, "utf-8", errors="backslashreplace", write_through=True
        )
        sys.stdout = sys.stderr = self.transcript
        sys.breakpointhook = self.explain_breakpoint

    def explain_breakpoint(self, *args: object, **kwargs: object) -> None:
        print("breakpoint() is skipped in a game. Record it, and then stop there with")
        print("starhoard replay FILE --tick N --bot BOT")
        sys.breakpointhook = lambda *args, **kwargs: None

    def take_printed(self) -> str:
        return self.transcript.take()


class DebuggingConsole:
    """The streams of a bot that is asked about one tick. Until then it is kept quiet."""

    def __init__(self, states: str, answers: str) -> None:
        self.requests = self.read(states)
        self.replies: TextIO = open(answers, "w", encoding="utf-8", errors="replace")  # noqa: SIM115 - it lasts as long as the process

    def read(self, path: str) -> Iterator[str]:
        with (
            open(path, encoding="utf-8") as file,
            open(os.devnull, "w", encoding="utf-8") as nowhere,
        ):
            yield file.readline()
            line = file.readline()
            sys.breakpointhook = lambda *args, **kwargs: None
            with (
                contextlib.redirect_stdout(nowhere),
                contextlib.redirect_stderr(nowhere),
            ):
                for later in file:
                    yield line
                    line = later
        sys.breakpointhook = sys.__breakpointhook__
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        yield line

    def take_printed(self) -> str:
        return ""


def main() -> None:
    sys.argv, files = sys.argv[1:2], sys.argv[2:]
    console = DebuggingConsole(*files) if files else Console()
    requests, replies = console.requests, console.replies

    def send(message: Message) -> None:
        # Unescaped, a lone surrogate is replaced. Escaped, it would spoil the line.
        replies.write(json.dumps(message, ensure_ascii=False) + "\n")
        replies.flush()

    start = json.loads(next(requests))
    random.seed(start["seed"])
    seeder = AfterImport("numpy.random", lambda it: seed_numpy(it, start["seed"]))
    sys.meta_path.insert(0, seeder)
    try:
        bot = load(sys.argv[0])
    except (Exception, SystemExit) as error:  # noqa: BLE001 - a bot can raise anything
        return send({"error": describe(error)})
    send({"ready": True})

    size: Point = (start["size"][0], start["size"][1])
    rules = start["dungeon"]
    for line in requests:
        state = json.loads(line)
        if "board" in state:
            board = Board(state["board"])
        me = state["you"]
        location = (me["position"][0], size[1] - 1 - me["position"][1])
        power = rules["power"] if rules else 0
        player = PlayerState(
            me["id"], location, me["ammo"], me["hp"], me["score"], power
        )
        player.keys = tuple(sorted(KEY_COLOURS[key] for key in me["keys"]))
        # The dungeon numbers its first tick 0.
        game = GameState(state, board, size, first_tick=1 if rules else 0)
        try:
            reply = answer(bot.next_move(game, player), game, size)
        except Exception as error:  # noqa: BLE001 - it costs the bot only this move
            reply = {"error": describe(error)[-4000:]}
        send({"tick": state["tick"], "printed": console.take_printed(), **reply})


if __name__ == "__main__":
    main()
