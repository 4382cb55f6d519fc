## The settings page. On a phone a setting's name has room for some 13 letters a line.

settings-title = Settings
settings-language = Language
settings-sounds = Sounds
settings-music = Music
settings-full-screen = Full screen
settings-scale = Interface size
settings-theme = Theme
settings-colours = Colours
settings-motion = Motion
settings-keys = Keys
settings-back = Back

## The page on which keys are changed.

settings-player-1 = PLAYER 1
settings-player-2 = PLAYER 2
settings-reset-keys = Reset all
# It stands in place of a key's name, so keep it short.
settings-press-a-key = press a key…
settings-both-sets = Playing alone, you can use both sets.
