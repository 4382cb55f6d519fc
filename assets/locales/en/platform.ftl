## Links.

platform-link-copied = Link copied. Paste it into a message to share it
# Both numbers are in the thousands.
platform-long-link-copied = Link copied. It has { $length } characters, and some chat programs cut one at { $limit }
platform-cannot-share = Cannot share: { $why }
# These two follow "link:".
platform-link-no-lesson = there is no lesson with that number
platform-link-bad-date = its date is not YYYY-MM-DD

## The files of settings and progress. $file is a path. $why and $damage are mostly in English.

platform-cannot-save = Cannot save { $file }: { $why }
platform-save-left-alone = { $file } is left as it is, and nothing is saved to it: { $why }
platform-save-newer = { $file } is left as it is, and nothing is saved to it: it was written by a newer Starhoard
platform-save-damaged =
    A damaged file was set aside as { $file }
    { $damage }

## A browser tab's title, and the menu bar on macOS.

platform-title-browser = Levels and replays
platform-title-import = Open a maze
platform-quit = Quit Starhoard
