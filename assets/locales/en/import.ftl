### The screen that asks what the characters or colours of a maze from elsewhere mean.

## The top bar, which has to fit a phone

import-back = Back
import-play = Play
import-lab = Lab
import-save = Save as a level

## The pickers

import-shortest-path =
    { $steps ->
        [one] The shortest path has { $steps } step.
       *[other] The shortest path has { $steps } steps.
    }
import-no-ends = It has no start and no goal, so a game will choose them.
import-no-start = It has no start, so a game will choose one.
import-no-goal = It has no goal, so a game will choose one.
import-no-path = No path leads from the start to the goal. Are wall and floor the wrong way round?
import-ask-colours = What do its colours mean?
import-ask-characters = What do its characters mean?
# The blank character.
import-space = space
# "dark" and "light" are two shades of one hue.
import-colour =
    { $colour ->
        [black] black
        [white] white
        [dark] dark
        [light] light
        [red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [cyan] cyan
        [blue] blue
        [purple] purple
       *[other] { $colour }
    }
# How often a character or a colour occurs in the maze.
import-times =
    { $count ->
        [1] once
       *[other] { $count } times
    }
# Two of the meanings to choose from. The others are pieces-wall, pieces-floor and pieces-mud.
import-start = start
import-goal = goal

## How the file was read

# $size is such as 21x13.
import-read = Read as { $size } cells.
import-read-with-thin-walls = Read as { $size } cells with thin walls.
import-from-lists = The cells come from a list of lists.
# "bars" are the character |.
import-separated =
    { $separator ->
        [spaces] The cells are separated by spaces.
        [tabs] The cells are separated by tabs.
        [semicolons] The cells are separated by semicolons.
        [bars] The cells are separated by bars.
       *[commas] The cells are separated by commas.
    }
import-pixels =
    { $pixels ->
        [one] A cell is one pixel wide.
       *[other] A cell is { $pixels } pixels wide.
    }
import-ignored-lines =
    { $lines ->
        [one] One line of other text is left out.
       *[other] { $lines } lines of other text are left out.
    }

## Notices

import-no-symbols = { $path } has no characters or colours to choose among
import-saved = Saved among your levels, as { $name }
# $why comes from the operating system.
import-cannot-save = Cannot save { $path }: { $why }
