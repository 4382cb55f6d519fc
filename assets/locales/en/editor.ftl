### The level editor.

## The top bar

editor-back = ← Title
# On a phone, this and editor-test-short share a row with panels-share. If they are too long, the bar wraps.
editor-file-menu = File ▼
editor-file-new = New…
editor-file-open = Open…
editor-file-save-as = Save as…
editor-file-pack = Make a pack…
editor-save = Save
editor-download = Download
# $key is such as Ctrl+Z.
editor-undo = Undo ({ $key })
editor-redo = Redo ({ $key })
editor-test = ▶ Test play
editor-test-short = ▶ Test
editor-no-file = No file yet
# $file is a file's name, or editor-no-file.
editor-file-unsaved = { $file }  •  unsaved

## Tools and paints. Each button has room for about 12 letters

editor-tab-paint = Paint
editor-tab-settings = Level settings
editor-tools = Tool
editor-tool-brush = Brush
editor-tool-line = Line
editor-tool-rectangle = Rectangle
editor-tool-fill = Fill
editor-paints = Paint
editor-paint-block = Block
editor-paint-thin-wall = Thin wall
editor-paint-mud = Mud
editor-paint-player = Player
editor-paint-agent = Agent
editor-paint-treasure = Treasure
editor-paint-soft-block = Soft block
editor-paint-ore = Ore
editor-paint-ammo = Ammo
editor-paint-eraser = Eraser

## The status line

editor-ready = ✓ Ready to play
editor-solving = Looking for a win…
editor-generated-board = This level makes a new board for each game. Painting on this one fixes it in place.
# $fault is the level's worst fault, and $more counts the others.
editor-more-faults = { $fault }  (and { $more } more)
# F and T are keys.
editor-help-mouse = Drag to paint   ·   right drag erases   ·   Shift fills a rectangle   ·   red floor cannot be reached   ·   wheel zooms, middle drag or Shift+arrows pan, F fits   ·   T theme
editor-help-touch = Drag to paint   ·   red floor cannot be reached   ·   two fingers zoom and pan

## The level's settings. A caption before a field has room for about 15 letters, or 12 after a check box

editor-section-level = Level
editor-level-name = Name
editor-level-description = A sentence about it
editor-size = Size
editor-generator = Generator
editor-generator-backtracker = backtracker
editor-generator-prim = prim
editor-generator-kruskal = kruskal
editor-generator-wilson = wilson
editor-generator-rooms = rooms
editor-generator-caves = caves
editor-loops = Loops
# The direction that corridors prefer.
editor-bias = Bias
editor-bias-unset = none
editor-bias-horizontal = horizontal
editor-bias-vertical = vertical
editor-mud = Mud
editor-pace = Pace
# How long agents wait before they set off for a new treasure.
editor-head-start = Head start
editor-goal-score = First to
editor-goal-ticks = Time limit
editor-solid-agents = Solid agents
editor-solid-agents-help = Agents cannot pass through each other

editor-section-player = For the player
# An example in an empty field. Leave {wall} as it is: in a hint it becomes the player's key.
editor-hint = Always shown: {"{"}wall{"}"} raises a wall
editor-hint-nudge = On request: a nudge
editor-hint-idea = On request: the idea
editor-turn-based = Turn by turn, with undo
editor-darkness = Darkness
editor-walls = Temporary walls
editor-walls-count = How many
editor-walls-ticks = Each stands
editor-walls-reach = Reach
editor-stars = Stars for a quick win
editor-stars-two = ★★ within
editor-stars-three = ★★★ within
editor-stars-medal = Medal within
editor-no-win = Win a test play to record it in the level.
editor-forget-win = Forget the recorded win

editor-section-solver = The solver
# $finding is one of the solver's in findings.ftl, which lack their full stop.
editor-finding = { $finding }.
editor-adopt-win = Set the stars and the win from it

editor-section-treasure = Treasure
editor-spawn = More keeps appearing
editor-spawn-keep = Keep
editor-spawn-every = One every
# Between the two numbers of a range: "20 to 40 ticks".
editor-range-to = to
editor-spawn-total = Stop after
editor-spawn-notice = Announced
editor-spawn-values = Worth
editor-spawn-values-help = Each new treasure is worth one of these, or else 1

editor-section-agents = Agents
editor-add-agent = + An agent on a random cell
editor-remove = remove
editor-name = Name
editor-look = Look
editor-look-unset = by its seat
editor-brain = Brain
editor-brain-unset = the usual
# $brain is the name that a level's file has for it.
editor-brain-name =
    { $brain ->
        [hunter] hunter
        [nearest] nearest
        [richest] richest
        [thief] thief
        [planner] planner
        [explorer] explorer
       *[other] { $brain }
    }
editor-search = Search
editor-rest = Rests after
editor-heuristic = Heuristic
editor-heuristic-unset = the usual
editor-weight = Weight

editor-section-dungeon = Dungeon
editor-dungeon = Bombs and hit points
editor-dungeon-numbers = Numbers
editor-dungeon-hearts = Hearts
editor-dungeon-ammo = Ammo
editor-dungeon-blast = Blast
editor-dungeon-fuse = Fuse
editor-dungeon-ammo-delay = Ammo returns in
editor-dungeon-ammo-lifetime = Ammo lasts
editor-dungeon-hurt = Hurting a rival
editor-scatter = Scatter things at the start
editor-scatter-blocks = Blocks
editor-scatter-soft = Soft blocks
editor-scatter-ore = Ore
editor-scatter-ammo = Ammo

editor-section-tiles = Your own tiles
editor-add-tile = + A tile
editor-sprite = Sprite
editor-sprite-unset = plain
editor-tile-colour = Colour
editor-tile-solid = Solid
editor-tile-cost = Cost
editor-tile-treasure = Treasure

## Numbers to drag. Every form must have { $count } in it, once, because the number is drawn there

editor-unit-ticks =
    { $count ->
        [one] { $count } tick
       *[other] { $count } ticks
    }
editor-unit-ticks-a-second =
    { $count ->
        [one] { $count } tick a second
       *[other] { $count } ticks a second
    }
editor-unit-ticks-ahead =
    { $count ->
        [one] { $count } tick ahead
       *[other] { $count } ticks ahead
    }
editor-unit-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# It shares a row with editor-unit-hits.
editor-unit-points-in-brief =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
editor-unit-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
editor-unit-cells-of-sight =
    { $count ->
        [one] { $count } cell of sight
       *[other] { $count } cells of sight
    }
editor-unit-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
# The blasts that break a block.
editor-unit-hits =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
editor-unit-on-the-board = { $count } on the board
# These two share a row, and count cells.
editor-unit-wide = { $count } wide
editor-unit-high = { $count } high

## Dialogs

editor-cancel = Cancel
editor-new-title = New level
editor-new-empty = An empty board
editor-new-generated = A generated board
editor-create = Create
editor-open-title = Open a level
editor-open-name = A name below
editor-open-name-or-path = A name below, or the path of a level's file
editor-open = Open
editor-open-from-file = From a file…
editor-save-as-title = Save as
# "Levels" is a button on the title screen, and "Download" is editor-download.
editor-save-as-browser = It is kept in this browser, under Levels on the title screen. Download makes a file of it.
editor-save-as-folder = Levels in { $folder } appear under Levels on the title screen.
editor-replace-title = Replace the file?
editor-replace-why = { $path } holds another level, or was changed outside the editor.
editor-save-elsewhere = Save elsewhere
editor-replace = Replace it
editor-unsaved-title = Save your changes?
editor-unsaved-why = "{ $name }" has changes that are not saved.
# What is discarded is the changes.
editor-discard = Discard them
editor-restore-title = Restore unsaved work?
editor-restore-why = The editor closed with unsaved changes to "{ $name }".
editor-restore = Restore
editor-not-now = Not now
editor-pack-title = Make a pack
editor-pack-name = The pack's name
editor-pack-order = Tick levels in the order that they should have.
# The level that is in the editor.
editor-pack-open-level = { $name } (open now)
editor-pack-make = Make it
editor-packed-title = The pack is ready
editor-packed-where = It is under Levels on the title screen.
editor-packed-download = Download it as one file for a friend, who drops it on the game.
editor-packed-file = Hand this file to a friend, who drops it on the game: { $path }
editor-done = Done

## Notices. $why comes from the operating system or from reading a file, and is not translated

editor-saved = Saved { $path }
editor-win-recorded = The level now holds your win, and stars to match
editor-cannot-save = Cannot save { $path }: { $why }
editor-cannot-replace =
    Cannot save { $path }: what it holds cannot be read, so it is left alone. Save under another name.
    { $why }
editor-cannot-keep-draft = Cannot keep a draft in case of a crash: { $why }
editor-cannot-make-pack = Cannot make the pack: { $why }

## The names that new things start with

editor-my-level = My level
editor-my-pack = My pack
