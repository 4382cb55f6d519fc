### The lab, where searches are stepped through and compared.

## The top bar. On a phone, Back, Lessons and Tools share one row with Share.

lab-back = ← Back
lab-back-to-game = ← Back to the game
lab-lessons = Lessons ▼
lab-tools = Tools ▼
lab-playground = Playground
# $name is an agent's name.
lab-last-search = { $name }'s last search
lab-compare = + Compare
lab-block = Block
lab-thin-wall = Thin wall
lab-mud = Mud
lab-undo = Undo
lab-redo = Redo
lab-save = Save
lab-save-tip = Keep this board as a level. Ctrl+S
lab-xy-tip = Column and row, from 0
lab-row-column = (row, column)
lab-row-column-tip = From 1, as in pyamaze

## The timeline

# It has room for about 18 letters, with its numbers.
lab-step-of = Step { $step } of { $last }
# It follows a number that can be dragged, and has room for about 14 letters.
lab-speed-unit = steps a second
lab-keys = ← → step   ·   Space play   ·   drag the hero or the flag   ·   click paints, right click erases   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme
lab-keys-fixed-board = ← → step   ·   Space play   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme
lab-fingers = Drag the hero or the flag   ·   tap to paint, and again to erase   ·   two fingers zoom and pan

## Above a board

lab-weight-tip = The heuristic's weight. Drag it, or click to type
lab-four-ways = 4 ways
lab-eight-ways = 8 ways
lab-ways-tip = Allow or forbid diagonal steps
lab-remove-search = Remove this search

## Under a board. $analysed counts the cells that were ever queued, and $taken those taken from the queue.

lab-work-brief = { $analysed } analysed
lab-work =
    { $cells ->
        [one] { $analysed } of { $cells } cell analysed, { $taken } taken
       *[other] { $analysed } of { $cells } cells analysed, { $taken } taken
    }
lab-work-among-fixtures = { $analysed } analysed, once for each state, { $taken } taken
# $reason is one of the search-refusal messages.
lab-stopped = Stopped: { $reason }.
lab-program-note = A cell counts as taken when its walls are first read.

## The algorithm and the legend

lab-algorithm = The algorithm
lab-on-the-board = On the board
# These two name the colours of cells that were taken early and late.
lab-early = early
lab-late = late
lab-hatched = hatched: mud, open or closed
lab-other-state = reached with other keys or bars
lab-numbers = Top left: f = g + h. Bottom left: g, the cost so far. Bottom right: h, the estimate to the goal. Arrows point to parents. Zoom in to see them.

## This step

lab-this-step = This step
lab-start-queued = The start, { $cell }, is queued.
lab-start-queued-with-f = The start, { $cell }, is queued with f = g + h = 0 + { $h } = { $h }.
lab-which-is-next = Which cell is next?
lab-path-complete = That completes the path.
lab-tracing = Following the arrows back from the goal gives the path.
lab-walking = The path is known, and the agent walks it.
lab-refused = This search cannot handle this board, so it stops.
lab-queue-empty = The queue is empty. Every cell within reach was taken, and the goal was not among them.

## The queue, which is the search's open list

# For a search that takes the oldest or the newest cell.
lab-queue = The queue ({ $length })
# For a search that takes the cell with the lowest f, g or h.
lab-priority-queue = The queue ({ $length })
lab-queue-hidden = Hidden while you choose.
lab-queue-cell = cell
# It marks the first row, in a column of about 6 letters.
lab-queue-next = next
lab-queue-more = and { $count } more
# $state lists the keys that are held, and whether the bars are flipped.
lab-with-state = With { $state }
lab-route = The route
lab-route-plain = The cheapest way meets no key, door, plate, gate or portal.

## Searches side by side

lab-side-by-side = Side by side
# These three head narrow columns.
lab-column-analysed = analysed
lab-column-taken = taken
lab-column-cost = cost
# It stands in the cost column for a search that found no path.
lab-no-cost = none
lab-first-difference = Jump to the first difference: step { $step }
lab-no-difference = They take the same cells in the same order.
lab-plot = Cells analysed, step by step
lab-plot-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
lab-plot-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
lab-path-cost = Path cost
lab-bar-no-path = no path

## Lessons

lab-page = Page { $page } of { $pages }
lab-page-brief = { $page } of { $pages }
lab-previous = ← Previous
lab-next = Next →
lab-next-lesson = Next lesson →
lab-to-playground = Playground →
# A sentence on why that cell is taken follows it.
lab-right = Right.
lab-wrong-not-queued = Not that one: { $cell } is not in the queue yet. Only an open cell can be taken.
lab-wrong-closed = Not that one: { $cell } was taken before, and is closed.
# $reason is one of the search-because messages, about that other cell.
lab-wrong-not-first = Not that one. Another open cell goes first: { $reason }.

## Notices

lab-lesson-reloaded = Lesson reloaded
lab-lesson-not-watched = Saving the lesson will not reload it: { $error }
lab-lesson-kept = The last good version stays open.
lab-saved-and-downloaded = Saved among your levels, and downloaded
lab-saved-as = Saved among your levels, as { $path }
lab-cannot-save = Cannot save { $path }: { $error }

## Solid agents

lab-watch-meeting = ▶ Watch them meet
