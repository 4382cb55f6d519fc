## The controls, on the keys page. The last four are also buttons on a touch screen, which hints name in brackets.

controls-up = Up
controls-right = Right
controls-down = Down
controls-left = Left
controls-wall = Wall
controls-bomb = Bomb
controls-wait = Wait
controls-undo = Undo

## Keys and clicks, as the bar along the bottom shows them. $key is the name of a key, such as E.

controls-key-arrows = Arrows
controls-key-space = Space
controls-key-right-shift = Right Shift
controls-key-left-shift = Left Shift
controls-key-click = Click
controls-key-right-click = Right click
controls-key-wheel-or-drag = Wheel / drag
controls-key-or-click = { $key } / click
controls-key-or-right-click = { $key } / right click
# Each variable names four keys that steer, such as WASD.
controls-keys-or-mouse = { $first } / { $second } / mouse
# These three are listed after a player's steering keys: "WASD, wall E, bomb Space".
controls-key-for-wall = wall { $key }
controls-key-for-bomb = bomb { $key }
controls-key-for-wait = wait { $key }

## What a key does, after its name in the bar. Keep each to a word or three.

controls-does-back = back
controls-does-go-back = go back
controls-does-hint = hint
controls-does-menu = menu
controls-does-editor = back to the editor
controls-does-one-tick = one tick
controls-does-pause = pause
controls-does-move = move
controls-does-walk = walk there
controls-does-wall = wall
controls-does-bomb = bomb
controls-does-wait = wait
controls-does-undo = undo
controls-does-redo = redo
controls-does-player-1 = player 1
controls-does-player-2 = player 2
controls-does-slower = slower
controls-does-faster = faster
controls-does-rewind = back
controls-does-forward = forward
controls-does-drop-treasure = drop treasure
controls-does-toggle-wall = toggle wall
controls-does-tick-back = tick back
controls-does-routes = routes
controls-does-footprints = footprints
controls-does-analysed = analysed
controls-does-pick-agent = pick agent
controls-does-lab = its search in the lab
controls-does-timings = timings
controls-does-aim = aim
controls-does-raise-wall = raise the wall
controls-does-cancel = cancel
controls-does-retry = retry
controls-does-restart = restart
controls-does-new-map = new map
controls-does-new-maze = new maze
controls-does-fit = fit
controls-does-follow = follow
controls-does-zoom-pan = zoom, pan
controls-does-theme = theme
controls-does-mute = mute

## Buttons on a touch screen. Some seven of them share the width of a phone.

controls-button-go-back = Back
controls-button-hint = Hint
controls-button-look = Look
controls-button-menu = Menu
controls-button-edit = Edit
controls-button-redo = Redo
controls-button-pause = Pause
controls-button-step = Step
controls-button-slower = Slower
controls-button-faster = Faster
controls-button-tick-back = Back
controls-button-walls = Walls
controls-button-analysed = Analysed
controls-button-lab = Lab
controls-button-raise-wall = Raise the wall
controls-button-cancel = Cancel
controls-button-fit = Fit
controls-button-follow = Follow

## Notices.

controls-no-search = This agent has not searched yet. Tab picks another.
# $why is the reason, as a clause of its own.
controls-wall-refused = No wall can go there: { $why }
controls-sound-off = Sound off
controls-sound-on = Sound on
# The overlay that F3 shows. The times are in milliseconds.
controls-timings =
    frame { $frame } ms
    tick { $tick } ms
    { $entities ->
        [one] { $entities } entity
       *[other] { $entities } entities
    }
