### The menus, the map, the top bar and the belt.

## Hints

hints-no-more-hints = No more hints
hints-got = Got it

## Map

map-parting-gifts = Parting Gifts
map-take-before = Take one before your first step, or set out without.

## Menu

menu-wickward = Wickward
menu-lantern-night = One lantern, and a night that will not end
menu-no-run-progress = There is no run in progress.
word-new-run = New Run
end-another-run = New Run
menu-compendium = Compendium
menu-past-runs = Past Runs
menu-kept-runs = Kept Runs
word-settings = Settings
menu-shop-preview = Shop Preview
menu-mods = Mods
menu-quit = Quit
menu-version-set = Version { $version } · Set in Libertinus Serif, under the SIL Open Font License
menu-these-assets = These assets have no events.
menu-demo-event = Demo Event
menu-random-event = Random Event
word-cancel = Cancel
word-export = Export
menu-browser-may = This browser may clear its saves if you stay away.

## New run

new-run-difficulty = Difficulty { $level }, { $name }.
new-run-also-rules = Also the rules of { $level }.
new-run-health = { $health } health
new-run-sets-out = Sets out with
new-run-who-carries-lantern = Who carries the lantern?
new-run-run-begins = This run begins from a scenario, and is not saved
new-run-back = Back
new-run-set-out = Set Out

## Opening

opening-onward = Onward

## Belt

belt-empty-slot = Empty slot
belt-room-draught = Room for a draught, which is used once, in a fight.
belt-wounded-absent = Wounded: absent until tended at a camp
belt-companion-rank = Companion, rank { $rank }
belt-copies-each-counts = { $copies } copies, and each counts
belt-throw-away = Throw Away
belt-choose-target = { $item }: choose a target

## Panel

word-close = Close

## Legend

legend-card-battle = A card battle. Pays gold and a choice of cards.
legend-harder-card = A harder card battle. Pays more gold, rarer cards and a keepsake.
legend-company-fights = Your company fights on a grid. Pays gold, a card and a new companion.
legend-chance-encounter = A chance encounter, with every cost and chance shown before you choose.
legend-cards-items = Cards, items, oil, card removal, and sometimes a companion.
legend-gives-flame = Gives { $flame } Flame. Then heal { $percent }%, upgrade a card, or tend the wounded.
legend-gold-two = Gold and one of two keepsakes, with nothing guarding them.
legend-master-act = The master of this act, where every path ends. Pays a rare card, and a keepsake that bends a rule.
legend-to = { $least } to { $most }
legend-on-arriving-flame = On arriving: Flame { $flame }, { $level }
legend-arriving-flame = On arriving: Flame { $flame }, { $level }, if none is spent or found
legend-no-flame = With no Flame left, the step costs { $toll } health
legend-reward = Reward: { $bonus }
legend-fought-board = Fought on a board, with full energy and draw, and the wounded too
legend-waits-end-act = Waits at the end of this act
legend-every-fight-act = In every fight of this act
legend-legend = Legend

## Seed

seed-seed-random = Seed: random
seed-seed-seed = Seed: { $seed }
seed-seed = Seed
seed-erase = Erase
word-done = Done

## Bar

bar-act = Act { $numeral } · { $act }
bar-floor = { $place } · Floor { $floor }
bar-bar-battles = One bar for battles, skirmishes and events alike. The run ends at 0.
bar-won-fights = Won in fights, and spent in shops and events.
bar-flame = Flame { $level }
bar-deck = Deck { $count }
bar-map = Map
bar-log = Log
bar-company-perk = Company: a perk waits to be chosen

## Run end

run-end-somewhere-bird = Somewhere a bird tries a note, and then another. You had forgotten what colour the trees were.
run-end-lantern-rolls = The lantern rolls away and gutters. It is not quite out. Someone will find it.
run-end-run-abandoned = Run Abandoned
run-end-set-lantern = You set the lantern down where the next traveller will see it.
run-end-reached = Reached
run-end-fights-won = Fights won
run-end-cards = Cards
run-end-companions = Companions
run-end-killed = Killed by
run-end-difficulty = Difficulty
run-end-seed = Seed

## Card

card-copy = This copy
card-energy = { $kind }, { $energy } energy
card-all-energy = { $kind }, all your energy
