### The board, its units and their forecasts.

## Boards

boards-survive-turn = Survive { $count } turn{ plural }
boards-bring-hero-goal = Bring the hero to the goal
boards-light-every-brazier = Light every brazier
boards-defeat = Defeat the { $leader }
boards-defeat-every-foe = Defeat every foe
boards-turn-move = By turn { $turns }, move one of your company onto it, or win with no foe left.
boards-the-captive = The captive
boards-fights-beside = { $name } fights beside you once freed, and offers to join.
boards-prize = Prize, once you win:
boards-chest = Chest
boards-captive = Captive
boards-lasts-fight = Lasts the fight
boards-turn-remaining = { $count } turn{ plural } remaining

## Controller

controller-needs-unit-target = This needs a unit as its target.

## Fixtures

fixtures-lit-brazier = Lit brazier
fixtures-everything-within = Everything within 2 steps of it is lit.
fixtures-brazier = Brazier
fixtures-unit-beside = A unit beside it can light it in place of attacking. It lights everything within 2 steps.
fixtures-arrives-here = { $name } arrives here as this round ends. Whoever stands here delays it, and takes { $harm } flat damage.
fixtures-reinforcement = Reinforcement
fixtures-blow-falls = { $name }'s blow falls on whoever stands here:

## Forecast

forecast-could-fatal = This could be fatal: the run ends if the hero falls.
forecast-combat-forecast = COMBAT FORECAST
forecast-every-way = Every way it can end
forecast-health = { $odds }: health { $attacker_hp } · { $defender_hp }
forecast-strikes-first = Strikes first
forecast-strikes-twice = Strikes twice
forecast-cannot-countered = Cannot be countered
forecast-can-move = Can move again afterwards
forecast-takes-hits = { $guard } takes its hits
word-atk = ATK
forecast-attack-strength = Attack, with { -strength } and whatever else adds to its damage.
word-def = DEF
forecast-defence-terrain = Defence, with terrain. It is taken from the other's ATK.
forecast-hit = HIT
forecast-hit-eva = { $hit } hit − { $eva } eva (with terrain), held between 0 and 100.
word-spd = SPD
forecast-side-leads = A side that leads by 4 or more strikes twice. This is { $own } against { $other }.
forecast-cannot-counter = Cannot counter
forecast-damage-damage = { $damage } damage × { $strikes }
forecast-defeat = { $odds } to defeat
forecast-other-cannot-countered = The other cannot be countered.
forecast-other-stands = The other stands outside its weapon's range.
forecast-damage = Damage
forecast-strikes-only = It strikes only while it stands. The odds count that.

## Skirmish

skirmish-turn = { $objective } · Turn { $turn }
skirmish-win-once = You win once no foe is left.
skirmish-win-when-crowned = You win when the crowned foe falls.
skirmish-win-if = You win if the hero still stands as turn { $turns } ends.
skirmish-win-when-hero = You win when the hero ends a move on a goal.
skirmish-win-when = You win when all the braziers burn at once. A unit lights one from beside it.
skirmish-defeating-every = Defeating every foe wins too.
skirmish-reinforcement-still = { $count } reinforcement{ plural } still to come, so clearing the board does not yet win.
skirmish-run-ends = { $board }. { $how } The run ends if the hero falls.
skirmish-select-unit-first = Select a unit first.
skirmish-every-unit-acted = Every unit has acted.
skirmish-next = Next
skirmish-next-unit = Next unit
skirmish-selects-next = Selects the next unit that has yet to act.
skirmish-wait = Wait
skirmish-selected-unit = The selected unit stays where it is, and does not attack.
skirmish-danger = Danger
skirmish-shows-every = Shows every cell that a foe could strike next turn.
skirmish-zoom = Zoom in
skirmish-zoom-out = Zoom out
skirmish-night-deepens = Night deepens: every foe advances, and gains { $strength } { -strength } each round
skirmish-from-turn = From turn { $nightfall } on, no foe holds its ground, and each gains { $strength } { -strength } every round.

## Plans

plans-newcomer = a newcomer
plans-for = { $who } for { $damage }
plans-dies-before = Dies before it can act
plans-waits = Waits
plans-moves = Moves
plans-attacks-hit = Attacks { $who } for { $damage }, { $hit }% to hit
plans-hits-no = { $step }: hits no one
plans-hits = { $step }: hits { $victims }
plans-winds-up = Winds up { $step } at { $who }
plans-puts-out-brazier = Puts out a brazier
plans-empties-chest-flees = Empties the chest and flees
plans-unless-roll-changes = { $deed }, unless a roll changes that
plans-if-turn = If the turn ends now
plans-will-fall = { $names } will fall
plans-may-fall = { $names } may fall
plans-no-foe = No foe will strike.
plans-fall = { $name }: { $odds } to fall

## Risk

risk-working-out-risk = Working out the risk…
risk-safe-no = Safe: no damage here
risk-up-damage = Up to { $damage } damage
risk-fall = { $falls } to fall
risk-worst-case =
    Worst case at least { $damage } damage
    { $falls } to { $most } to fall
risk-bound-too = A bound: too many futures to count
risk-standing-here = Standing here could be fatal
risk-def-eva = { $name }: +{ $def } DEF, +{ $eva } eva

## Reader

reader-column-row = column { $column }, row { $row }
reader-goal = goal
reader-lit = lit
reader-dark = in the dark
reader-danger = in danger
reader-out-danger = out of danger
reader-can-move-here = can move here
reader-can-attack = can attack

## Unit

unit-atk-def-spd = ATK { $atk } · DEF { $def } · SPD { $spd }
unit-move-range = Move { $movement } · Range { $range }
unit-next-place-attack = Next, in place of its attack, { $name }:
unit-health = Health { $hp } / { $max_hp }
unit-hit = Hit
unit-eva = Eva
unit-move = Move
unit-range = Range
unit-may-step = May step { $count } cell{ plural } once its move is spent
unit-leader-defeat-win = Leader: defeat it to win
unit-holds-until = Holds until it is hurt, or can strike
unit-out-bounds = Out of bounds
unit-impassable = Impassable.
unit-costs-move-enter = Costs { $cost } move to enter.
unit-costs-move = Costs { $cost } move to enter. Adds { $def } DEF and { $eva } eva.
unit-lit = Lit
unit-dark = In the dark
unit-goal-bring = Goal: bring the hero here to win
