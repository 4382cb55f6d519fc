### What the editor finds out about a level. `starhoard check` prints the English, so none ends with a full stop.

## The board. The editor shows a finding, a colon, and then its help

# $at is a cell, such as 3,4.
findings-stranded-agent = the agent at { $at } can reach no treasure
findings-no-floor = the board has no floor
findings-cut-off-treasure = nobody can reach the treasure at { $at }
findings-cut-off-treasure-help = open a way to it from a start, or move it
findings-no-bombs = soft blocks, ore and ammo do nothing without bombs
# [dungeon] and [spawn] are tables in a level's file. The editor's check boxes editor-dungeon and editor-spawn add them.
findings-no-bombs-help = add a [dungeon] table
findings-goal-too-high = the goal is { $goal } points, but the treasure within reach is worth { $points }
findings-goal-too-high-help = add a [spawn] table, or lower the goal
findings-no-plate = no plate moves these bars
# $symbol is the character that draws it in a level's file.
findings-no-plate-help = draw a plate: { $symbol }
findings-no-key = no key opens this door
# $key is pieces-gold-key, pieces-jade-key or pieces-ruby-key.
findings-no-key-help = draw a { $key }: { $symbol }
findings-lone-portal = portal { $number } leads nowhere
findings-lone-portal-help = draw each portal's digit exactly twice

## The solver. The editor gives each a capital letter

findings-cannot-be-won = the level cannot be won
# $states is how many positions the solver tried.
findings-win-unknown = it is not known within the budget of { $states } states whether the level can be won
findings-won-in =
    { $turns ->
        [one] can be won in { $turns } turn
       *[other] can be won in { $turns } turns
    }
findings-won-in-fewest =
    { $turns ->
        [one] can be won in { $turns } turn, and no fewer
       *[other] can be won in { $turns } turns, and no fewer
    }
# $asked is the turns that the level allows for the award. [stars] is a table in a level's file.
findings-stars-out-of-reach = three stars are out of reach: [stars] asks for { $asked } turns, and the quickest win takes { $turns }
findings-stars-in-doubt = three stars are perhaps out of reach: [stars] asks for { $asked } turns, and the quickest win found takes { $turns }
findings-medal-out-of-reach = the medal is out of reach: [stars] asks for { $asked } turns, and the quickest win takes { $turns }
findings-medal-in-doubt = the medal is perhaps out of reach: [stars] asks for { $asked } turns, and the quickest win found takes { $turns }
# $count is how many temporary walls the player has. The win uses none of them.
findings-won-without-walls =
    { $count ->
        [one] can be won without the wall
       *[other] can be won without a wall
    }
# $key is pieces-gold-key, pieces-jade-key or pieces-ruby-key.
findings-won-without-key = can be won without the { $key } at { $at }
