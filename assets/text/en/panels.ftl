### The panels that open over any scene.

## Company

company-each-chooses = Each chooses one of two perks at rank { $first }, and again at rank { $second }.
word-company = Company
company-rank-wounded = Rank { $rank } of { $top }, wounded
company-rank = Rank { $rank } of { $top }
company-gains-rank = Gains a rank for each skirmish and boss that it sees through
company-chosen =
    { $title }, chosen
    { $text }

## Compendium

compendium-cards = Cards
compendium-items = Items
compendium-enemies = Enemies
compendium-units = Units
compendium-compendium = Compendium
compendium-companions-cards = Companions' cards, and others that are given
compendium-any-hero = Any hero
compendium-keepsakes-from-bosses = Keepsakes from bosses
compendium-elites = { $act }: elites
compendium-bosses = { $act }: bosses
compendium-summoned-practice = Summoned, or for practice
compendium-keywords = Keywords
compendium-perks = Perks
compendium-borne-enemies = Borne by enemies at higher difficulties
compendium-statuses = Statuses
compendium-heroes-companions = Heroes and companions
compendium-foes = Foes
compendium-obstacles = Obstacles
compendium-always = Always
compendium-once = (once)
compendium-moves = Moves
compendium-from-health = From { $below }% health
compendium-order = In this order
compendium-order-from = In this order, from a random start
compendium-random-never = At random, never twice running
compendium-first-these-can = The first of these that it can

## Controls

controls-cannot-go-without = “{ $action }” has that, and cannot go without.
controls-nothing-been-changed = Nothing has been changed.
word-controls = Controls
controls-each-action = Each action has a key and a gamepad button. Choose one to change it.
controls-reset = Reset
controls-press-gamepads = Press the gamepad's button for it. An action that has that button takes this one's in exchange.
controls-press-key = Press the key for it. An action that has that key takes this one's in exchange.

## History

word-deck = Deck
history-items = Items
history-no-run = No run has ended yet.
history-killed = Killed by { $cause }
word-defeat = Defeat
word-abandoned = Abandoned
history-act-floor = { $hero } · Act { $act }, floor { $floor }
history-seed = Seed { $seed }
history-difficulty = Difficulty { $level }

## Import

word-import = Import

## The workshop

workshop-title = Workshop
workshop-help = Type to search, and pick something to try. It goes into a throwaway fight, never into your run. A keepsake, an enemy or a board starts that fight again.
workshop-heading = { $kind ->
    [card] Cards
    [item] Items
    [enemy] Enemies
   *[board] Boards
} ({ $shown } of { $count })

## Mods

mods-put-mods = Drop a mod's zip on this window, or put its folder in { $folder }. Of two that change the same thing, the lower wins.
mods-drop-a-zip = Choose a mod's zip, or drop it on this page. Of two that change the same thing, the lower wins.
mods-install-a-zip = Install a Zip
mods-install = Install
mods-zips-in = { $count ->
    [0] There is no zip in { $folder }.
   *[other] These are the zips in { $folder }.
} Put one there and it is listed.
mods-installed = { $name } is installed and switched on.
mods-refused =
    { $name } was not installed.
    { $cause }
mods-not-stored = The browser would not store the mod ({ $cause }), so it lasts only until this page is closed.
mods-folder-in-the-way = a mod's folder of that name is there already
mods-by = By { $author }
mods-needs = Needs { $mods }
mods-remove = Remove
mods-remove-it = Remove the mod?
mods-removing = The game's copy of { $name } is deleted. A run that needs it is kept until it is installed again.
mods-removed = { $name } is removed.
mods-not-removed = { $name } could not be removed: { $cause }
mods-no-data = There is no data folder to keep mods in.
mods-mods = Mods
word-on = On
word-off = Off

## Pause

pause-nothing-here-saved = Nothing here is saved
pause-abandon-run = Abandon Run
pause-resume = Resume
word-menu = Menu

## Settings

language-name = English
settings-language = Language
settings-music = Music
settings-effects = Effects
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-animation-speed = Animation speed
settings-reduced-motion = Reduced motion
settings-full-screen = Full screen
settings-larger-text = Larger text
settings-hints = Hints
settings-keys-gamepad = Keys and gamepad
settings-data = Your data
settings-run-settings = Your run, settings and past runs as one file, for a backup or another device.
settings-quieter = quieter
settings-off = It is off.
settings-louder = louder
settings-loudest = It is at its loudest.
settings-of = { $setting }: { $level } of { $most }

## Host

host-run-progress = the run in progress uses something that is gone: { $cause }

## Notices

notices-not-saved = Not saved, but you can play on. { $cause }
notices-unused = { $warning }{ $others ->
    [0] {""}
   *[other] {" "}({ $others } more on the Mods page)
}
notices-these-files = These files were not loaded. The game goes on as it was until they are fixed.

## Panel

panel-deck = Your deck
panel-no-order = { $cards }, in no order: each draw is a random one
panel-first-top-rest = { $cards }: the first is on top, and the rest are in no order
panel-first-top = { $cards }: the first { $known } are on top, in this order, and the rest in none
panel-drawn-again = { $cards }, drawn again once the draw pile is empty
panel-gone-until = { $cards }, gone until the fight ends
panel-abandon-run = Abandon this run?
panel-ends-here-kept = It ends here. Kept Runs, on the main menu, holds the last three that you abandon.
panel-ends-here = It ends here, and cannot be continued.
panel-abandon = Abandon
panel-start-new-run = Start a new run?
panel-starting-abandons = Starting it abandons the run in progress. Kept Runs holds the last three that you abandon.
panel-quit-without-saving = Quit without saving?
panel-latest-moves = Your latest moves could not be written. Settings can export them.
panel-quit = Quit
panel-some-units =
    Some of your units have yet to act:
    { $names }.
panel-end-turn = End the turn?
panel-pouring-out = Pouring out the { $item } frees its slot.
panel-throw-away = Throw it away?

## Pickers

pickers-pick-began = This pick began before the run was loaded, so it has to be made.
pickers-after-draw = After a draw or a roll, the pick has to be made.
pickers-up-more-pick = Up to { $left } more to pick
pickers-more-pick = { $left } more to pick
pickers-give-up = Give up one
pickers-price-choice = It is the price of your choice
pickers-just-joined = Just joined
pickers-rank-wounded = Rank { $rank }, wounded
pickers-who-leaves-company = Who leaves the company?
pickers-room-three-companions = There is room for three companions.
pickers-upgrade-card = Upgrade a card
pickers-remove-card = Remove a card
pickers-leaves-deck = It leaves your deck for the rest of the run
pickers-copy-card = Copy a card
pickers-second-joins-deck = A second one joins your deck
pickers-transform-card = Transform a card
pickers-becomes-another = It becomes another card, at random
