### The things on a board. Names are in lower case, as they stand inside a sentence.

## Ground and treasure

pieces-wall = wall
pieces-floor = floor
pieces-mud = mud
pieces-rough-ground = rough ground
pieces-water = water
pieces-grass = grass
pieces-sand = sand
pieces-ice = ice
pieces-coin = coin
pieces-gem = gem
pieces-chest = chest
pieces-crown = crown

## Fixtures, and what each does

pieces-gold-key = gold key
pieces-jade-key = jade key
pieces-ruby-key = ruby key
pieces-key-help = The first to step on it keeps it, and can pass every door of its colour.
pieces-gold-door = gold door
pieces-jade-door = jade door
pieces-ruby-door = ruby door
pieces-door-help = Only whoever holds the key of its colour gets through.
pieces-plate = pressure plate
pieces-plate-help = Each step onto it, by anyone, opens all shut bars and shuts all open ones.
pieces-shut-bars = shut bars
pieces-shut-bars-help = Shut now. A step on any plate opens them.
pieces-open-bars = open bars
pieces-open-bars-help = Open now. A step on any plate shuts them.
pieces-gate-up = one-way gate, up
pieces-gate-right = one-way gate, right
pieces-gate-down = one-way gate, down
pieces-gate-left = one-way gate, left
pieces-gate-help = Nobody enters or leaves it against its arrow.
pieces-portal = portal
pieces-portal-help = Whoever enters it lands on the portal of the same shape, in the same tick.

## A walker's state in a search, as it follows "with" or stands in brackets

# $keys names the keys that the walker holds. The bars are as they started.
pieces-state =
    { $keys ->
        [gold] the gold key
        [jade] the jade key
        [ruby] the ruby key
        [gold-jade] the gold key and the jade key
        [gold-ruby] the gold key and the ruby key
        [jade-ruby] the jade key and the ruby key
        [gold-jade-ruby] the gold key and the jade key and the ruby key
       *[none] no key and the bars as they started
    }
# The same, once a plate has opened the shut bars and shut the open ones.
pieces-state-flipped =
    { $keys ->
        [gold] the gold key and the bars flipped
        [jade] the jade key and the bars flipped
        [ruby] the ruby key and the bars flipped
        [gold-jade] the gold key and the jade key and the bars flipped
        [gold-ruby] the gold key and the ruby key and the bars flipped
        [jade-ruby] the jade key and the ruby key and the bars flipped
        [gold-jade-ruby] the gold key and the jade key and the ruby key and the bars flipped
       *[none] the bars flipped
    }
