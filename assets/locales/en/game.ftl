### A game's rules, rivals, tips and notices.

## Times

# $seconds has one decimal place.
game-seconds = { $seconds } s
game-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
game-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }

## Agents' default names
## A card has room for about 12 Latin letters, with the number.

game-name-player = Player
game-name-scout = Scout
game-name-ranger = Ranger
game-name-imp = Imp
game-name-slime = Slime
game-name-ghost = Ghost
game-name-robot = Robot
game-name-fox = Fox
game-name-owl = Owl
# Tells apart agents of one name, as in "Imp 2".
game-name-numbered = { $name } { $number }

## How each rival chooses its treasure
## $name is the agent's name.

game-rule-hunter = { $name } goes for the nearest treasure that no other hunter has claimed.
game-rule-nearest = { $name } goes for the nearest treasure.
game-rule-richest = { $name } goes for the treasure that is worth most.
game-rule-thief = { $name } goes for the treasure that you last stepped towards.
game-rule-planner = { $name } plans the cheapest trip through the six nearest treasures.
game-rule-explorer = { $name } goes for the nearest treasure, but knows only the walls that it has seen.
game-rule-unknown = { $name } has a mind of its own.

## The solver's tips, for a level with no hints of its own

game-tip-walls =
    { $walls ->
        [one] From here it can be won by turn { $turn }, with one wall.
       *[other] From here it can be won by turn { $turn }, with { $walls } walls.
    }
game-tip-bomb = From here it can be won by turn { $turn }, with a bomb.
game-tip-waiting = From here it can be won by turn { $turn }, with some waiting.
game-tip-order = From here it can be won by turn { $turn }, with nothing but the right order.
game-tip-no-steps = One way: let the rivals finish the game.
# $steps is a list of about three of the steps below, joined by game-tip-then.
game-tip-steps = One way: { $steps }.
game-tip-then = { $earlier }, then { $next }
# $thing is a treasure's or a key's name, with no article.
game-step-take = take the { $thing }
game-step-plate = tread on a plate on turn { $turn }
game-step-wall = raise a wall on turn { $turn }
game-step-bomb = lay a bomb on turn { $turn }

## The daily puzzle
## $date is written as 2027-01-04.

game-daily-name = Daily { $date }
# $control is a key or a button. $goal is always more than one.
game-daily-hint =
    Get { $goal } points, or the most when nothing is left. { $control } aims a wall, which stands { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
# $day is the day of the week in English, from Monday to Sunday. Other languages select by it.
game-daily-making = Making { $day }'s puzzle…
# These two are copied to the clipboard, before a link. $awards is the stars and the medal, and $streak is in days.
game-daily-share = Starhoard daily { $date }
game-daily-share-win = Starhoard daily { $date } { $awards } { $turns } turns, par { $par }, streak { $streak }

## Where points in the dungeon came from
## They are listed with commas between them.

game-points-from-treasure = { $points } from treasure
game-points-from-soft-blocks = { $points } from soft blocks
game-points-from-ore = { $points } from ore
game-points-from-hits = { $points } from hits

## Why a wall cannot go on a cell
## Each is a tag on the board, and the reason in controls-wall-refused.

game-wall-none-left = no walls left
game-wall-out-of-reach = out of reach
game-wall-not-bare-floor = not bare floor

## Why a game cannot start
## The command line prints these too, after a word of its own, so English starts in lower case. $size is as 20x10.

game-setup-board-too-large = a game's board goes up to { $most } cells a side, and this is { $size }
game-setup-too-many-agents = a game has at most { $most } agents, and this would have { $count }
game-setup-too-little-floor = the board has too little floor for { $count } to start on
game-setup-board-too-small =
    a board of { $size } is too small: { $needed } things must be scattered, and the players leave { $free } cells free
game-setup-too-many-explorers =
    a board of { $size } takes at most { $most } explorers or agents in the dark, not { $count }

## Notices
## $error and $fault are in English.

game-board-too-large-to-draw = A board of { $size } is too large for this device to draw
game-too-long-to-keep = This game was too long to keep.
game-too-long-use-record = This game was too long to keep. Start it with --record FILE to record all of it.
game-cannot-save-replay = Cannot save the replay in { $path }: { $error }
game-link-does-not-win = The moves in this link cannot be played out to a win, but you can play its level.
game-cannot-watch-level = Saving the level will not reload it: { $error }
game-level-reloaded = Level reloaded
game-reload-failed =
    { $fault }
    The last good version plays on.

## Solid agents

game-setup-too-few-goals = the level has no treasure, and goals for only { $goals } of the { $count } agents
game-setup-end-not-floor =
    { $end ->
        [start] the start of agent { $agent }, { $cell }, is a wall or off the board; pick a floor cell
       *[goal] the goal of agent { $agent }, { $cell }, is a wall or off the board; pick a floor cell
    }
game-setup-end-shared =
    { $end ->
        [start] agents { $first } and { $agent } block each other, and cannot both have the start { $cell }
       *[goal] agents { $first } and { $agent } block each other, and cannot both have the goal { $cell }
    }
game-rule-goal = { $name } wants no treasure, only to get to its own cell.
