### Programs written for pyamaze: their window, and the verdicts on their paths.
### run(), maze_map and tracePath are names in Python, and stay as they are.

## The bars

script-close = Close
script-close-tip = The program goes on after run()
script-compare = Its search beside A*
script-never-searched = It never read maze_map
script-search-number = Search { $number }
# It has room for about 18 letters, with its numbers.
script-step-of = Step { $step } of { $last }
# These two buttons have room for about 7 letters each.
script-slower = Slower
script-faster = Faster
# Each variable is a pair of keys.
script-keys = { $step_keys } step   ·   Space play   ·   { $speed_keys } speed   ·   Home rewinds   ·   wheel zooms, drag pans, F fits   ·   T theme

## The panel

script-labels = Labels
script-paths = Paths
script-no-paths = It gave tracePath none.
script-reached-goal =
    { $steps ->
        [one] You reached the goal in { $steps } step.
       *[other] You reached the goal in { $steps } steps.
    }
script-steer-arrows = Steer it with the arrows. Steps so far: { $steps }.
# $keys is four letters, such as WASD.
script-steer-letters = Steer it with { $keys }. Steps so far: { $steps }.
script-steer-either = Steer it with the arrows or { $keys }. Steps so far: { $steps }.
script-program = The program
script-looked-at =
    { $cells ->
        [one] It looked at { $count } of { $cells } cell.
       *[other] It looked at { $count } of { $cells } cells.
    }
script-running = Running it again…
script-save-to-run = Save its file to run it again.
script-seed = Seed { $seed }.

## Running it again

script-ran-again = Ran it again
script-not-watched = Saving the program will not run it again: { $error }
script-could-not-run = It could not be run.
script-no-maze = It now makes no maze.
script-last-good-run = The terminal has the traceback. This is the last version that ran.

## An agent's name, which begins a verdict. It is $walker in the search-verdict messages.

script-square =
    { $colour ->
        [dark] The dark square
        [light] The light square
        [black] The black square
        [red] The red square
        [cyan] The cyan square
        [green] The green square
        [yellow] The yellow square
       *[blue] The blue square
    }
script-arrow =
    { $colour ->
        [dark] The dark arrow
        [light] The light arrow
        [black] The black arrow
        [red] The red arrow
        [cyan] The cyan arrow
        [green] The green arrow
        [yellow] The yellow arrow
       *[blue] The blue arrow
    }

## A likely cause, which follows a verdict

script-cause-markers = If the markers carry costs, that may be meant.
script-cause-reversed-dictionary = Its dictionary leads from the goal to the start; reverse it.
script-cause-reversed-list = Its list runs from the goal to the start; reverse it.
script-cause-swapped = It would be right with rows and columns swapped: a cell is (row, column).
script-cause-not-a-key = The agent's cell is not a key of its dictionary.
