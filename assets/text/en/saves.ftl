### Saves, kept runs, and what goes wrong with files.

## Kept

kept-run-another = A run that another replaces is kept here, and so are the last three that you abandoned. Bringing one back sets aside the run in progress.
kept-no-run = No run has been set aside.
kept-played = Played with { $mods }
kept-saved-run = Your saved run
kept-set-aside = Set aside
kept-bring-back = Bring Back
kept-play-without = Play Without
kept-cannot-brought = It cannot be brought back after this.
kept-delete-run = Delete this run?
word-delete = Delete
kept-run-ended-elsewhere = This run has ended elsewhere
kept-was-ended = It was ended in another window or tab. Your place in it here stays in Kept Runs if you leave.
kept-newer-save = There is a newer save
kept-another-window-tab = Another window or tab has saved since this one did. The run that you leave stays in Kept Runs.
kept-another-window = Another window or tab has saved since this one did, and its run has not ended.
kept-open-newer = Open the Newer
kept-newer = Newer
kept-here = Here
kept-play-here = Play On Here
word-main-menu = Main Menu
kept-turn = { $node }, turn { $turn }
kept-reward = reward
kept-map = map
kept-act-floor = Act { $act_number }, floor { $floor } · { $doing }
kept-health-seed = { $hp } / { $max_hp } health · { $cards } · Seed { $seed }
kept-enemy-no = An enemy no longer has the move that it showed
kept-card-no = A card no longer asks for the pick that was open
kept-event-no-longer = The event no longer has the stage that you had reached
kept-event-no = The event no longer has the choice that you made
kept-board-changed = The board has changed
kept-encounter-starts-again = { $what }, so the encounter starts again.

## Flaw

flaw-damaged = is damaged
flaw-damaged-cut-short = is damaged: it is cut short
flaw-from-newer = is from a newer version of the game
flaw-not-file = is not a file that Wickward exported
flaw-needs-mod-not = needs a mod that is not on: { $mods }
flaw-uses-something-missing = uses something that is missing: { $cause }
flaw-cannot-read = cannot be read ({ $cause })

## Start

start-bad-seed = The seed in the address is ignored: a seed is a whole number from 0 to { $most }.
start-settings-file = The settings file { $flaw }. It has been kept.
start-history-past = The history of past runs { $flaw }. It has been kept.
start-game-stopped = The game stopped last time while it loaded a mod, which is now off: { $names }.

## Saving

saving-saved-run = Your saved run { $flaw }. It has been kept.
saving-last-save = The last save of your run is missing.
saving-continue-goes = Continue goes back to the move before.
saving-kept-runs = Kept Runs can go on without the mod.
saving-run-was = Your run was ended in another window or tab.
saving-it = It { $flaw }.

## Transfer

transfer-past-run = { $count } past run{ plural }
transfer-run = the run
transfer-settings = the settings
transfer-nothing = nothing
transfer-nothing-was-changed = { $name } { $cause }. Nothing was changed.
transfer-needs-mods = needs mods that cannot be loaded: { $mistakes }
transfer-holds-run-needs = holds a run that needs a mod that is not installed: { $mods }
transfer-holds-run = holds a run that { $flaw }
transfer-imported-run = Imported { $contents }. The run that it replaced is in Kept Runs.
transfer-imported = Imported { $contents }.
transfer-exported = Exported { $contents } to { $place }.
transfer-nothing-was-exported = Nothing was exported: { $cause }.
transfer-nothing-can-imported = Nothing can be imported: { $cause }.

## Why something could not be stored

trouble-too-many-kept = there are too many kept files
trouble-busy = { $folder }: another copy of the game is saving there
trouble-no-folder = there is no data folder; name one with --data-dir
trouble-stopped = saving has stopped
trouble-storage = The browser's storage is { $is_full ->
    [true] full
   *[false] blocked
}.
notice-no-folder = This user has no data folder, so nothing is saved. Name one with --data-dir.
transfer-downloads = your downloads
