## Headings in the level browser.

levels-built-in = Built in
levels-yours = Your levels

## Why a link cannot be made or opened. Each reason follows a colon, so it starts small and has no full stop.

# What stands before the colon when a link cannot be opened.
levels-link = link
levels-link-cut-short = this link is cut short or damaged; ask for it again, and copy all of it
levels-link-newer = this link is of version { $version }; update Starhoard to open it
levels-link-too-large = this link holds more than a level may, which is { $megabytes } MB
levels-link-too-long = this level is too large for a link of { $length } characters; send its file instead
# Share is the button's label. $why is a technical reason, in English.
levels-link-malformed = this link does not hold what Share writes: { $why }
# Keep "#v", the version and "=" together, as they are in an address.
levels-link-empty = this address holds no level; a link from Share has #v{ $version }= in it
