### Searches in words. The lab and pictures show them, and the command line prints the English.

## Algorithms. A name shares a row with other controls, so keep it to about 16 letters.

search-astar = A*
search-dijkstra = Dijkstra
search-breadth-first = Breadth-first
search-depth-first = Depth-first
search-greedy = Greedy
search-bidirectional = Bidirectional A*
search-jump-points = Jump points
search-wall-follower = Wall follower
search-prepared = Prepared

## Heuristics

search-manhattan = manhattan
search-euclidean = euclidean
search-octile = octile
search-chebyshev = chebyshev
search-zero = zero

## Pseudocode. A line has room for about 32 letters before it wraps.

search-code-begin = queue the start
search-code-loop = while the queue has cells:
search-code-take-lowest-f = take the cell with the lowest f
search-code-take-lowest-g = take the cell with the lowest g
search-code-take-lowest-h = take the cell with the lowest h
search-code-take-oldest = take the oldest cell
search-code-take-newest = take the newest cell
search-code-goal = if it is the goal, stop
search-code-each = for each neighbour:
search-code-skip = if closed or no better, skip it
search-code-queue = if new, queue it
search-code-improve = if cheaper, update g and parent
search-code-fail = if it ran empty: no path
search-code-trace-back = follow the parents back
search-code-both-begin = queue the start and the goal
search-code-both-take = swap sides; take the lowest f
# The meeting is the cheapest path so far on which the two halves of the search have met.
search-code-both-goal = if no f beats the meeting, stop
search-code-jump-each = for each jump point from it:
search-code-wall-begin = put your left hand on a wall
search-code-wall-loop = until you come full circle:
search-code-wall-goal = if this is the goal, stop
search-code-wall-take = go left, else ahead, right, back
search-code-wall-fail = give up
search-code-wall-trace-back = cut out the dead ends

## Cells

# $cell is a pair of numbers in brackets. $state lists the keys that are held, and whether the bars are flipped.
search-cell-with-state = { $cell } with { $state }
# These four name the colours of a legend.
search-open = open
search-closed = closed
search-current = current
search-path = path

## Results

search-found =
    { $steps ->
        [one] { $steps } step, cost { $cost }
       *[other] { $steps } steps, cost { $cost }
    }
search-no-path = No path

## A step of a search. $reason is one of the search-because messages.

search-took = Took { $cell }.
search-took-backward = Took { $cell } from the goal's side.
search-took-because = Took { $cell }: { $reason }.
search-took-backward-because = Took { $cell } from the goal's side: { $reason }.

## Why a cell is taken. Each is a sentence that stands after a colon, with no full stop.
## $other is the cell that it goes before, $letter is f, g or h, and $own is its value of that.

search-because-start = the search begins at the start
search-because-first-way = it is the first way open, trying left, ahead, right, then back
search-because-only = it is the only cell in the queue
search-because-oldest = it has waited longer than { $other }
search-because-newest = it was added after { $other }, and the newest goes first
search-because-lowest = its { $letter } of { $own } is the lowest; { $other } has { $others }
search-because-lower-h = f ties at { $f } with { $other }; its h is lower, { $own } against { $others }
# $decider is what breaks the tie.
search-because-tie =
    { $decider ->
        [state] { $letter } ties at { $own } with { $other }; its keys and bars come first in order
        [row] { $letter } ties at { $own } with { $other }; it is in a higher row
       *[column] { $letter } ties at { $own } with { $other }; it is further left
    }
search-because-double-tie =
    { $decider ->
        [state] f ties at { $f } and h at { $h } with { $other }; its keys and bars come first in order
        [row] f ties at { $f } and h at { $h } with { $other }; it is in a higher row
       *[column] f ties at { $f } and h at { $h } with { $other }; it is further left
    }

## What became of a neighbour. Each stands after the neighbour's name, on a line of about 40 letters.

search-note-new-h = new: queued with h = { $h }
search-note-new-f = new: queued with f = { $g } + { $h } = { $f }
search-note-new-g = new: reached with g = { $g }
search-note-cheaper = cheaper this way: g falls from { $before } to { $g }
search-note-no-better = already queued with g = { $before }; { $g } is no better
search-note-queued = already queued
search-note-visited = visited before
search-note-closed = already closed
# $note is one of the notes above.
search-note-new-state = now with { $state }; { $note }

## Why a search may miss the best path

# $reason is one of the search-caveat messages, which have no full stop.
search-not-promised = The best path is not promised: { $reason }.
search-best-all-the-same = This time it found a best one all the same.
search-costs-more = This one costs { $more } more than the best, { $best } ({ $percent }% over).
search-caveat-weight = a weight above 1 makes the heuristic overestimate
search-caveat-manhattan = Manhattan distance overestimates when diagonals are allowed
search-caveat-diagonal = breadth-first counts a diagonal as one step
search-caveat-mud = breadth-first counts steps and ignores mud
search-caveat-depth-first = depth-first keeps the first path that it finds
search-caveat-greedy = greedy search ignores the cost so far
search-caveat-wall-follower = a wall follower goes wherever the wall leads

## Why a search cannot handle a board. Each is a sentence that stands after a colon, with no full stop.

search-refusal-uneven-costs = jump point search needs every cell to cost the same, and this board has mud or other costs
search-refusal-diagonals = a wall follower moves in four directions only
search-refusal-circled = the wall follower came full circle: its wall does not lead to the goal
search-refusal-fixtures = among keys, doors, plates, gates and portals a search must go one way, one straight step at a time

## What a route does at each fixture. $step counts the steps of the path.

# $fixture is the name of a portal.
search-route-portal = Step { $step }, { $cell }: enters { $fixture }, and comes out at { $exit }.
# $fixture is the name of a key.
search-route-picks-up = Step { $step }, { $cell }: picks up the { $fixture }.
# $fixture is the name of a plate.
search-route-flips = Step { $step }, { $cell }: steps on the { $fixture }, which flips the bars.
search-route-bars = Step { $step }, { $cell }: passes the bars while they are open.
# $fixture is the name of a door or a one-way gate.
search-route-passes = Step { $step }, { $cell }: passes the { $fixture }.

## Verdicts on a path. $walker names who walks it, such as "The blue square".
## Each is a sentence with no full stop, because one of the first two messages ends it.

search-verdict = { $verdict }.
search-verdict-out-of-reach = { $verdict }; no path reaches that goal.
search-verdict-shortest =
    { $steps ->
        [one] { $walker } reaches the goal in { $steps } step, the shortest
       *[other] { $walker } reaches the goal in { $steps } steps, the shortest
    }
search-verdict-cheapest =
    { $steps ->
        [one] { $walker } reaches the goal in { $steps } step at a cost of { $cost }, the cheapest
       *[other] { $walker } reaches the goal in { $steps } steps at a cost of { $cost }, the cheapest
    }
search-verdict-longer =
    { $steps ->
        [one] { $walker } reaches the goal in { $steps } step where { $best } will do; it leaves every shortest path at { $from }, for { $to }
       *[other] { $walker } reaches the goal in { $steps } steps where { $best } will do; it leaves every shortest path at { $from }, for { $to }
    }
search-verdict-costlier =
    { $steps ->
        [one] { $walker } reaches the goal in { $steps } step at a cost of { $cost } where { $best } will do; it leaves every cheapest path at { $from }, for { $to }
       *[other] { $walker } reaches the goal in { $steps } steps at a cost of { $cost } where { $best } will do; it leaves every cheapest path at { $from }, for { $to }
    }
search-verdict-visits =
    { $steps ->
        [one] { $walker } shows the order of a search, in { $steps } step
       *[other] { $walker } shows the order of a search, in { $steps } steps
    }
search-verdict-never-leaves = { $walker } stops short: it never leaves { $cell }, and the goal is { $goal }
search-verdict-stops-short =
    { $steps ->
        [one] { $walker } stops short at { $cell } after { $steps } step, and the goal is { $goal }
       *[other] { $walker } stops short at { $cell } after { $steps } steps, and the goal is { $goal }
    }
search-verdict-circles =
    { $steps ->
        [one] { $walker } runs in a circle: after { $steps } step it is back at { $cell }, and has not reached { $goal }
       *[other] { $walker } runs in a circle: after { $steps } steps it is back at { $cell }, and has not reached { $goal }
    }
search-verdict-starts-outside = { $walker } starts at { $from }, which is outside the maze
search-verdict-leaves-maze = { $walker } leaves the maze, from { $from } to { $to }
search-verdict-jumps = { $walker } jumps from { $from } to { $to }, which is not one step away
# $fixture is the name of any fixture.
search-verdict-cannot-pass = { $walker } cannot pass the { $fixture } between { $from } and { $to }
search-verdict-through-wall = { $walker } goes through the wall between { $from } and { $to }
