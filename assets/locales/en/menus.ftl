## The title screen. On a phone a tile's name has room for about 10 letters, and its note for about 18.

menus-motto = Your rivals never take a wrong turn. Outwit them.
menus-start = Start
menus-continue = Continue
menus-play = Play
menus-play-note = Puzzles and races
menus-watch = Watch
menus-watch-note = Agents at work
menus-learn = Learn
menus-learn-note = How A* thinks
menus-make = Make
menus-make-note = Your own levels
menus-settings = Settings
menus-open-file = Open a file
menus-quit = Quit
menus-back = Back
menus-back-arrow = ◀ Back

## The rows of the four pages. A name and its note share a line of about 34 letters.

menus-campaign = Campaign
menus-daily = Daily puzzle
menus-daily-note = a new one each day
# $streak is the number of days in a row on which the puzzle was won. The tick says that today's is done.
menus-daily-streak = streak { $streak }
menus-daily-streak-done = ✓ streak { $streak }
menus-endless = Endless
menus-endless-note = ever harder races
# $round is the furthest round that was won.
menus-endless-best = best { $round }
menus-custom = Custom game
menus-custom-note = for one or two
menus-dungeon = Dungeon
menus-duel-note = a duel with bombs
menus-levels = Levels
menus-levels-play-note = built in, and your own
menus-levels-make-note = edit or share any of them
menus-ending = The ending
menus-ending-note = see it again
menus-hunt = A hunt
menus-hunt-note = change the maze under it
menus-swarm = The swarm
menus-swarm-note = ten thousand agents
menus-the-champion = The champion
menus-replays = Replays
menus-replays-note = your finished games
menus-lessons = Lessons
menus-lessons-note = A* from the beginning
menus-lab = Lab
menus-lab-note = step through any search
menus-editor = Editor
menus-editor-note = start on an empty board

## The campaign's page. $time is a length such as "12 turns", "8.5 s" or "1:05".

menus-campaign-puzzle = Puzzle: turn by turn, with undo
menus-campaign-arcade = Arcade: in real time
menus-campaign-three-stars = ★★★ in { $time }
# $count is a number of turns or ticks.
menus-campaign-medal = Medal in { $count }
menus-campaign-best = Your best: { $time }
menus-campaign-locked = Win more levels to open it
menus-campaign-locked-notice = Win more levels to open this one

## The campaign's ending, in which each rival says goodbye.

menus-ending-next = Go on
menus-ending-clock = The clock stops
menus-ending-clock-words = The last gear comes to rest. For the first time, nobody is on the way to anywhere.
menus-ending-imp = The Imp
menus-ending-imp-words = "I always took the shortest way to the nearest thing. It never struck me that someone else decided what was near."
menus-ending-slime = The Slime
menus-ending-slime-words = "I saw the crown, and nothing else. I am told that there were other things."
menus-ending-fox = The Fox
menus-ending-fox-words = "I believed every step that you took. I still think that was clever of me."
menus-ending-owl = The Owl
menus-ending-owl-words = "Every one of my plans was perfect, for a maze that you had not yet changed."
menus-ending-robot = The Robot
menus-ending-robot-words = "My chart was right about everything, except the walls."
menus-ending-ghost = The Ghost
menus-ending-ghost-words = "A* finds the best way through the world as it is. You found the best world for it to be in."
menus-ending-hoard = The hoard is yours
menus-ending-tally = You have { $stars } of { $most_stars } stars and { $medals } of { $most_medals } medals. There is a new puzzle every day, and the editor is waiting.

## A custom game.

menus-custom-difficulty = Difficulty
menus-custom-players = Players
menus-custom-rivals = Rivals
menus-custom-size = Size
menus-custom-maze = Maze
# How many of the maze's dead ends are opened up.
menus-custom-loops = Loops
menus-custom-share = Share this maze
menus-custom-heading = A race to the hoard
# One of the three sentences about rivals follows it.
menus-custom-rules =
    { $walls ->
        [one] First to { $goal } points, with { $walls } wall to put in their way.
       *[other] First to { $goal } points, with { $walls } walls to put in their way.
    }
menus-custom-easy-rivals = Rivals walk at half your speed and are slow to set off.
menus-custom-normal-rivals = Rivals are a little slower than you.
menus-custom-hard-rivals = Rivals are as quick as you, and hardly wait.
# The names of a custom game's level.
menus-easy-game = Easy game
menus-normal-game = Normal game
menus-hard-game = Hard game

## The values of settings. Each has room for about 12 letters.

# Full screen.
menus-value-on = on
menus-value-off = off
# The theme.
menus-value-light = light
menus-value-dark = dark
menus-value-colour-blind = colour-blind
menus-value-usual-colours = usual
menus-value-reduced-motion = reduced
menus-value-full-motion = full
menus-value-one-player = one
menus-value-two-players = two
menus-value-easy = easy
menus-value-normal = normal
menus-value-hard = hard
# The ways to make a maze. Prim, Kruskal and Wilson are people's names.
menus-value-backtracker = backtracker
menus-value-prim = prim
menus-value-kruskal = kruskal
menus-value-wilson = wilson
menus-value-rooms = rooms
menus-value-caves = caves

## The endless mode, and the upgrades that are offered between its rounds.

menus-endless-round = Endless: round { $round }
menus-upgrade-more-walls = Two more walls
menus-upgrade-more-walls-note = to raise in each round
menus-upgrade-longer-walls = Sturdier walls
menus-upgrade-longer-walls-note = your walls stand longer
menus-upgrade-head-start = More head start
menus-upgrade-head-start-note = rivals set out later
# An omen shows where a treasure is about to appear.
menus-upgrade-notice = Earlier omens
menus-upgrade-notice-note = see treasure coming sooner
menus-upgrade-tired-rivals = Tired rivals
menus-upgrade-tired-rivals-note = they rest more often
menus-upgrade-slower-clock = Slower clock
menus-upgrade-slower-clock-note = more time to think
menus-upgrade-lower-goal = Shorter race
menus-upgrade-lower-goal-note = fewer points win a round

## The dungeon's page. An opponent's name and its note share a line of about 34 letters.

menus-dungeon-heading = The Dungeon
menus-dungeon-rules = Bomb crates and ore for points, and keep out of the blasts.
menus-novice = Novice
menus-novice-note = slow, and leaves you alone
menus-adept = Adept
menus-adept-note = mines well and dodges
menus-champion = Champion
menus-champion-note = will wall you in
menus-watch-champion = Watch the champion
menus-watch-champion-note = with its plan

## The lists of levels and of replays.

# Which row is selected.
menus-browser-place = { $number } of { $count }
menus-browser-opened-files = Opened files
menus-browser-newest-first = Newest first
menus-browser-listed-level = { $name } is now listed under Levels on the title screen
menus-browser-listed-replay = { $name } is now listed under Replays on the title screen
menus-browser-no-replays = No replays yet
menus-browser-no-replays-note = Each game that you finish is kept here. A replay file that you open or drop is listed here too.
menus-browser-legend-note = It opens once you say what its characters or colours mean.
# $warning is what reading the file had to say, mostly in English.
menus-browser-warning = Note: { $warning }.

## The buttons under a preview.

menus-browser-play = Play
menus-browser-two-players = Two players
menus-browser-watch = Watch
menus-browser-lab = Lab
menus-browser-edit = Edit
menus-browser-share = Share
# It opens the screen on which a maze's characters or colours are given their meanings.
menus-browser-legend = Legend
menus-browser-download = Download
menus-browser-choose = Choose

## What each key in the key bar does.

menus-browser-key-up = up
menus-browser-key-down = down
menus-browser-key-theme = theme
menus-browser-key-back = back

## The facts under a row's name: a level's kind, or how a replay ended.

menus-browser-bombs = bombs
menus-browser-generated = new each time
menus-browser-drawn = drawn
menus-browser-needs-legend = needs a legend
menus-browser-unreadable = cannot be read
menus-browser-unfinished = unfinished
menus-browser-draw = a draw
menus-browser-won = won
menus-browser-lost = lost
menus-browser-winner = { $name } won

## Solid agents

menus-warehouse = The warehouse
menus-warehouse-note = narrow aisles
menus-ant-hill = The ant hill
menus-ant-hill-note = tunnels and niches
menus-rush-hour = Rush hour
menus-rush-hour-note = three bridges
