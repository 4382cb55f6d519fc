### What is shown around a game: its bars, cards, tags, menus and result.

## Buttons of the pause menu and the result
## On a phone they stand in two columns, each with room for about 16 Latin letters before it wraps.

hud-resume = Resume
hud-settings = Settings
hud-restart = Restart
hud-new-run = New run
hud-retry = Retry
hud-new-map = New map
hud-same-map = Same map again
hud-new-maze = New maze
hud-next-level = Next level
hud-see-ending = The ending
hud-keep-win = Keep this win
hud-undo = Undo
hud-hint = Hint
hud-watch-replay = Watch the replay
hud-watch-win-to-beat = Watch the win to beat
hud-download-replay = Download the replay
hud-share-day = Share your day
hud-share-win = Share this win
hud-share-level = Share this level
hud-back-to-game = Back to the game
hud-back-to-editor = Back to the editor
hud-back-to-list = Back to the list
hud-back-to-lesson = Back to the lesson
hud-back-to-menu = Back to the menu

## A win that came in a link
## $time is as "12 turns", "8.5 s" or "1:05".

hud-challenge-title = A win to beat
hud-challenge-story = "{ $level }" was won in { $time }.
hud-challenge-accept = Try to beat it
hud-challenge-watch = Watch the win
hud-shared-win-beaten = You beat the shared win, which took { $time }!
hud-shared-win-equalled = You are exactly as quick as the shared win.
hud-shared-win-took = The shared win took { $time }.

## The top bar
## The goal, the time and the speed share one line of about 44 Latin letters. The line under it has about 48.

hud-first-to = First to { $score }
hud-turn = Turn { $turn }
hud-turn-of = Turn { $turn } of { $last }
hud-tick = Tick { $tick }
hud-tick-of = Tick { $tick } of { $last }
# $time is as 1:05.
hud-time-left = { $time } left
hud-speed-slow = speed 1/{ $divisor }
hud-speed-fast = speed ×{ $factor }
hud-speed-flat-out = flat out
# $par and $medal are the solver's number of turns.
hud-stake-par = ★★★ within { $time }  ·  par { $par }
hud-stake-medal = ★★★ within { $time }  ·  medal { $medal }
hud-stake-three-stars = ★★★ for a win within { $time }
hud-stake-two-stars = ★★☆ for a win within { $time }
hud-stake-one-star = ★☆☆ for a win
hud-seed = Seed { $seed }
hud-analysed-and-seed =
    { $count ->
        [one] { $count } cell analysed  ·  seed { $seed }
       *[other] { $count } cells analysed  ·  seed { $seed }
    }

## An agent's card
## Each has room for about 14 Latin letters.

# $ammo follows a picture of a bomb.
hud-card-ammo-and-hp = { $ammo } · { $hp } hp
hud-card-ammo-and-walls = { $ammo } · wall ×{ $walls }
hud-card-walled-off = walled off
hud-card-gave-up = search gave up
hud-card-analysed = { $count } analysed
# What kind of rival or bot it is.
hud-brain-hunter = hunter
hud-brain-nearest = nearest
hud-brain-richest = richest
hud-brain-thief = thief
hud-brain-planner = planner
hud-brain-explorer = explorer
hud-brain-idle = idle
hud-brain-random = random
hud-brain-treasure = treasure
hud-brain-miner = miner
hud-brain-sapper = sapper
hud-brain-vulture = vulture
hud-brain-trapper = trapper
hud-brain-novice = novice
hud-brain-adept = adept
hud-brain-champion = champion

## Bots' errors and the replay's timeline
## $text is the bot's own output.

hud-bot-errors =
    { $name } (errors: { $errors }, timeouts: { $timeouts })
    { $text }
hud-bot-prints =
    { $name } prints:
    { $text }
hud-bot-fails =
    { $name } fails:
    { $text }
hud-bot-late = { $name } answers too late, and loses its move.
hud-timeline-key = Lines: scores  ·  Discs: who is hit  ·  Red: errors and late answers  ·  Below: pick-ups, bombs

## Words on the board
## A tag covers the cells beside its own, so shorter is better. $ticks is a number of turns or ticks.

# How long the player takes to get there.
hud-tag-you = you { $ticks }
# How long an aimed wall would stand.
hud-tag-stands = stands { $ticks }
# What the wall would do to a rival, and when the rival would then arrive.
hud-tag-cut-off = cut off
hud-tag-turns-away = turns away
hud-tag-then = then { $ticks }
# On a target that a rival will give up.
hud-tag-for-now = for now
# When a treasure lands.
hud-tag-in = in { $ticks }
hud-tag-waits = waits { $ticks }
hud-gained-ammo = ammo
hud-gained-key = key
# What the champion bot says that it is doing.
hud-speech-ammo = fetching ammo
hud-speech-treasure = fetching treasure
hud-speech-mining = mining
hud-speech-trap = setting a trap
hud-speech-blocking = blocking the way out
hud-speech-holding = holding ground
hud-speech-opening = opening a way

## The bar under the board
## $control is a key's label, or a button's in square brackets.

hud-move-to-start = Move to start.
hud-move-to-start-in = Move to start… { $seconds }
hud-swipe-to-start = Swipe or tap to start.
hud-swipe-to-start-in = Swipe or tap to start… { $seconds }
hud-tap-to-raise-wall = Tap a cell, and again to raise the wall.
hud-time-stands-still = Time stands still while you aim.
hud-paused = Paused
hud-recording-ends = The recording ends here
hud-click-to-drop-more = All collected. Click to drop more
hud-tap-to-drop-more = All collected. Tap to drop more
hud-game-over = The game is over. { $control } shows the result.
# These two take the place of {move} in a level's text, as in "Arrows or WASD".
hud-either-keys = { $first } or { $second }
hud-swipe-or-tap = a swipe or a tap

## Hints

hud-hint-given = Hint: { $hint }
hud-thinking = Thinking…
hud-next-up =
    { $steps ->
        [one] Next: take a step up.
       *[other] Next: take { $steps } steps up.
    }
hud-next-right =
    { $steps ->
        [one] Next: take a step right.
       *[other] Next: take { $steps } steps right.
    }
hud-next-down =
    { $steps ->
        [one] Next: take a step down.
       *[other] Next: take { $steps } steps down.
    }
hud-next-left =
    { $steps ->
        [one] Next: take a step left.
       *[other] Next: take { $steps } steps left.
    }
hud-next-wall = Next: raise a wall on the marked cell.
hud-next-bomb = Next: lay a bomb.
hud-next-wait =
    { $turns ->
        [one] Next: wait a turn.
       *[other] Next: wait { $turns } turns.
    }
hud-cannot-be-won = This can no longer be won.
hud-no-win-found = No win was found from here.
# It follows one of the two above.
hud-undo-to-winnable =
    { $moves ->
        [one] { $control } undoes { $moves } move, to where it still could be.
       *[other] { $control } undoes { $moves } moves, to where it still could be.
    }

## A rival that is pointed at
## These follow the rival's rule. $ticks is a number of turns or ticks, and a treasure's name has no article.

# $search is an algorithm's name.
hud-rival-search = It finds its way by { $search }.
hud-rival-weighted = It finds its way by { $search } with weight { $weight }.
hud-rival-rests =
    { $steps ->
        [one] It rests after each step.
       *[other] It rests after { $steps } steps.
    }
hud-rival-wants = For now it wants the { $treasure }.
# $targets is a list of up to three arrivals, with commas between them.
hud-rival-next = Next: { $targets }.
hud-arrival = { $target } in { $ticks }
hud-arrival-too-late = { $target } in { $ticks } (after the end)
# The $target of an arrival at a cell with no treasure.
hud-its-goal = its goal

## A wall that is aimed
## $time is as "6 turns".

hud-wall-none-left = No wall can go here: no walls left.
hud-wall-not-bare-floor = No wall can go here: not bare floor.
hud-wall-out-of-reach = No wall can go here: out of reach.
hud-wall-reach =
    { $cells ->
        [one] Walls reach { $cells } cell from you.
       *[other] Walls reach { $cells } cells from you.
    }
hud-wall-stands = A wall here stands { $time }.
hud-wall-changes-nothing = A wall here stands { $time }, and changes nobody's next pick-up.
# $effects is a list of up to three of the effects below, with commas between them.
hud-wall-changes = A wall here stands { $time }: { $effects }.
hud-effect-cut-off = { $name } is cut off
# $late is "yes" if the game ends first. $delay is as "+12".
hud-effect-delay =
    { $late ->
        [yes] { $name } has the { $target } in { $ticks } (after the end) ({ $delay })
       *[no] { $name } has the { $target } in { $ticks } ({ $delay })
    }
hud-effect-other =
    { $late ->
        [yes] { $name } has the { $target } in { $ticks } (after the end) instead
       *[no] { $name } has the { $target } in { $ticks } instead
    }
# The new target is worth the same as the old one.
hud-effect-twin =
    { $late ->
        [yes] { $name } has the other { $target } in { $ticks } (after the end) instead
       *[no] { $name } has the other { $target } in { $ticks } instead
    }
# The $target of an effect, if the treasure has not landed yet.
hud-next-treasure = next treasure

## A cell that is pointed at
## $name is that of a treasure or of the ground, and $time is as "6 turns".

hud-treasure =
    { $points ->
        [one] { $name }: { $points } point.
       *[other] { $name }: { $points } points.
    }
hud-treasure-landing =
    { $points ->
        [one] { $name }: { $points } point, landing in { $time }.
       *[other] { $name }: { $points } points, landing in { $time }.
    }
hud-bomb = A bomb. It goes off in { $time }.
hud-ammo = Ammo: one more bomb.
hud-raised-wall = A raised wall. It falls in { $time }.
hud-ore = Ore. It takes several blasts to break.
hud-crate = A crate. A blast breaks it.
# A full stop follows it, and then whether they are shut or open.
hud-bars = Bars
hud-unseen-cell = You have not seen this cell yet.
hud-added-wall = Wall: nobody gets through.
hud-solid-ground = { $name }: nobody gets through.
hud-cleared-floor = Floor: { $time } to enter.
hud-open-ground = { $name }: { $time } to enter.

## Who gets to a cell first
## $times is a list of up to three racers, with commas between them. $ticks is a number of turns or ticks.

hud-racer = { $name } in { $ticks }
hud-racer-you = you in { $ticks }
hud-race-you-first = You are first: { $times }.
hud-race-first = { $name } is first: { $times }.
hud-race-tie = A tie: { $times }.
hud-race-no-way = { $times }. You have no way there yet.

## The result's heading

hud-you-win = You win!
hud-wins = { $name } wins
hud-not-this-time = Not this time
hud-draw = A draw

## How the game ended
## $clock is "turns" if $now is the number of a turn, and "time" if it is as "8.5 s" or "1:05".
## A treasure's name has no article.

hud-end-you-took =
    { $clock ->
        [turns] You took the { $treasure } on turn { $now }, and reached the goal of { $goal }.
       *[time] You took the { $treasure } at { $now }, and reached the goal of { $goal }.
    }
hud-end-took =
    { $clock ->
        [turns] { $name } took the { $treasure } on turn { $now }, and reached the goal of { $goal }.
       *[time] { $name } took the { $treasure } at { $now }, and reached the goal of { $goal }.
    }
hud-end-you-reached =
    { $clock ->
        [turns] You reached { $goal } on turn { $now }.
       *[time] You reached { $goal } at { $now }.
    }
hud-end-reached =
    { $clock ->
        [turns] { $name } reached { $goal } on turn { $now }.
       *[time] { $name } reached { $goal } at { $now }.
    }
hud-end-reached-together =
    { $clock ->
        [turns] The leaders reached { $goal } together on turn { $now }.
       *[time] The leaders reached { $goal } together at { $now }.
    }
hud-end-you-took-last =
    { $clock ->
        [turns] You took the last treasure on turn { $now }, so the most points wins.
       *[time] You took the last treasure at { $now }, so the most points wins.
    }
hud-end-took-last =
    { $clock ->
        [turns] { $name } took the last treasure on turn { $now }, so the most points wins.
       *[time] { $name } took the last treasure at { $now }, so the most points wins.
    }
hud-end-no-treasure = No treasure is left, so the most points wins.
hud-end-time =
    { $clock ->
        [turns] Time ran out on turn { $now }.
       *[time] Time ran out at { $now }.
    }
hud-end-you-knocked-out =
    { $clock ->
        [turns] You knocked out { $loser } on turn { $now }.
       *[time] You knocked out { $loser } at { $now }.
    }
hud-end-knocked-you-out =
    { $clock ->
        [turns] { $name } knocked you out on turn { $now }.
       *[time] { $name } knocked you out at { $now }.
    }
hud-end-knocked-out =
    { $clock ->
        [turns] { $name } knocked out { $loser } on turn { $now }.
       *[time] { $name } knocked out { $loser } at { $now }.
    }
hud-end-your-own-bomb =
    { $clock ->
        [turns] You fell to your own bomb on turn { $now }.
       *[time] You fell to your own bomb at { $now }.
    }
hud-end-own-bomb =
    { $clock ->
        [turns] { $name } fell to their own bomb on turn { $now }.
       *[time] { $name } fell to their own bomb at { $now }.
    }
hud-end-fight =
    { $clock ->
        [turns] The fight ended on turn { $now }.
       *[time] The fight ended at { $now }.
    }
# An agent's richest treasures are listed under its name, with commas between them, and then how many more it took.
hud-haul-treasure =
    { $clock ->
        [turns] { $treasure } on turn { $now }
       *[time] { $treasure } at { $now }
    }
hud-haul-more = { $count } more

## What there is still to play for
## $time is as "12 turns", "8.5 s" or "1:05".

hud-new-best = A new best!
hud-run-ends = The run ends in round { $round }. Rounds won at your best: { $best }.
hud-choose-upgrade = Choose an upgrade for round { $round }.
hud-par-and-streak =
    { $days ->
        [one] Par is { $par }. Your streak is { $days } day.
       *[other] Par is { $par }. Your streak is { $days } days.
    }
hud-for-two-stars = Win within { $time } for two stars.
hud-for-three-stars = Win within { $time } for three stars.
hud-for-the-medal = Win within { $time } for the medal.
hud-medal-equalled = A medal: that is as quick as the solver.
hud-medal-beaten = A medal, and you beat the solver!
hud-your-best = Your best is { $time }.
hud-last-level = That was the last level. Well played.

## Solid agents

hud-end-arrived =
    { $ticks ->
        [one] Every agent was on its goal after { $ticks } tick.
       *[other] Every agent was on its goal after { $ticks } ticks.
    }
hud-all-arrived = All there
