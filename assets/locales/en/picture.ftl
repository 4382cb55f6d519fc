### Pictures, GIFs, worksheets and answer keys. S and G are the letters on the board, and stay as they are.

## The line of progress: a stage, a dot, and the work so far. The whole has room for about 66 letters.

picture-step = Step { $step }
picture-stopped = Stopped
picture-work =
    { $cells ->
        [one] { $analysed } of { $cells } cell analysed
       *[other] { $analysed } of { $cells } cells analysed
    }
picture-work-among-fixtures = { $analysed } analysed, once for each state

## The legend

picture-mud = mud, cost { $cost }
picture-costly-ground = costly ground
picture-in-queue = in the queue
picture-just-taken = just taken
# The cells whose walls a pyamaze program read.
picture-looked-at =
    { $count ->
        [one] looked at: { $count } cell
       *[other] looked at: { $count } cells
    }

## Captions

# It follows a list of what the path does at keys, doors, plates, gates and portals.
picture-more-fixtures =
    { $count ->
        [one] It meets { $count } more fixture.
       *[other] It meets { $count } more fixtures.
    }
# $search is an algorithm's name, with its heuristic.
picture-task = { $search }, from S at { $from } to G at { $to }.
picture-each-cell = In each cell: f top left, g bottom left, h bottom right, the order in which it is taken top right, and an arrow to its parent.
picture-each-cell-without-h = In each cell: g bottom left, the order in which it is taken top right, and an arrow to its parent.
picture-before-first-step = Before the first step.
picture-after-step = After step { $step }.
picture-finished =
    { $steps ->
        [one] Finished at step { $step }. The path has { $steps } step and costs { $cost }.
       *[other] Finished at step { $step }. The path has { $steps } steps and costs { $cost }.
    }
picture-finished-with-no-path = Finished at step { $step }, with no path.
picture-states = A cell is searched again for each set of keys and bars. It shows its latest numbers.

## The columns of an answer key in Markdown

picture-key-step = step
picture-key-cell = cell
picture-key-parent = parent
picture-key-queue = queue
