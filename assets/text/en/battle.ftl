### Card battles, and what both kinds of fight show.

## Cast

cast-tap-to-play = Tap here to play it
cast-health = { $hp } of { $most } health
cast-fight-won = The fight is won when it dies

## Intents

intents-defend = Defend { $amount }
intents-heal = Heal
intents-hinder = Hinder
intents-prepare = Prepare
intents-add-cards = Add cards
intents-summon = Summon
intents-steal = Steal
intents-flee = Flee
intents-push = Push { $cells }
intents-pull = Pull { $cells }
intents-step = Step
intents-douse = Douse
word-flame = Flame
intents-nothing = Nothing
intents-intends = Intends { $name }: { $text }
intents-will-do = It will do nothing this turn.
intents-will-die = It will die before it can act.

## Battle

battle-night-deepens = Night deepens: you lose { $harm } health as this round ends
battle-from-turn = From turn { $nightfall } on, you lose health as each round ends: { $more }, and { $more } more each time. Nothing stops it.
battle-nothing-will-harm = Nothing will harm you.
battle-no-roll = No roll can cost you health.
battle-if-end = If you end the turn now

## Row

row-place-lit = Place { $place }, lit
row-place-dark = Place { $place }, in the dark
row-lit = It is lit.
row-dark-enemy = It is in the dark, so an enemy here is Emboldened.
row-place = Place { $place }

## Counts

counts-turn = this turn
counts-fight = this fight
counts-run = this run
counts-name-number-when = { $name }: { $number } { $when }
counts-counted-far = Counted { $when } so far: { $seen } of { $every }
counts-use-left = { $count } use{ plural } left { $when }
counts-stolen = Stolen
counts-comes-back = It comes back if the thief is killed
counts-gold = { $loot } gold
counts-next-turn = Next turn

## Fight

fight-of-energy = { $left } of { $income } energy
fight-pays-cards-keeps = Pays for cards. { $name } keeps what you do not spend.
fight-pays-cards = Pays for cards. What you do not spend is lost when your turn ends.
fight-energy = Energy
fight-energy-each-turn = Energy each turn: { $sum }
fight-cards-each-turn = Cards each turn: { $sum }
fight-hand-size-always = Hand size: { $sum }, and always 1 to { $most_hand }
fight-card-left-turn = { $count } card{ plural } left
fight-card-limit = Card limit
fight-night-deepens = Night deepens in { $turns }
fight-night-deepened = Night has deepened
fight-draw = Draw
fight-draw-pile = Draw pile
fight-cards-yet-draw = The cards that you have yet to draw.
fight-discard = Discard
fight-discard-pile = Discard pile
fight-these-become = These become the draw pile when that runs out.
fight-exhaust = Exhaust
fight-exhaust-pile = Exhaust pile
fight-these-gone = These are gone until the fight ends.
fight-top = On top: { $card }
fight-undo = Undo
fight-takes-back = Takes back a move, as far as your last draw or roll.
word-end-turn = End Turn

## Copy

copy-cost = Cost: { $sum }
copy-will-played-twice = { $by }: it will be played twice
copy-playing-will-exhaust = Playing it will exhaust it

## Hand

hand-flared-happens = Flared: it happens twice, and each number is both passes together

## Lantern

lantern-more-card = one more card to choose from, and { $low_gold_percent }% of the gold
lantern-low-rarer = as Low, with rarer cards, one of them upgraded, and a draught
lantern-now-radius = { $name } { $range } (now): radius { $radius }
lantern-radius-name = { $name } { $range }: radius { $radius }
lantern-rewards = { $line }; rewards { $bonus }
lantern-each-step = Each step on the map burns { $travel_flame }, or takes { $dark_toll } health if there is none. A camp gives { $camp_flame }, a burnt reward { $burn_flame } and a new act { $act_flame }.
lantern-levels = Levels
lantern-radius = Radius: { $sum }
lantern-fights-reward-goes = This fight's reward goes by { $level }
lantern-flame-of = Flame { $flame } of { $most }
lantern-flare-cost = Flare { $cost }
lantern-flare = Flare
lantern-once-turn = Once a turn, pay Flame to have your next card happen twice. If its second pass kills, the Flame comes back.
lantern-price-flame = Price: { $sum } Flame
lantern-armed-hand = Armed: the hand shows both passes together
lantern-flame = Flame { $now } → { $then }
lantern-second-pass = The second pass kills, so it comes back
lantern-comes-back = It comes back if the second pass kills
lantern-hits-no-one = It will hit no one
lantern-light-draws = The light draws in

## Preview

preview-damage = { $sum } damage
preview-damage-ignoring = { $amount } damage, ignoring { -block } and { -armour }
preview-flat-damage = { $amount } flat damage
preview-from-deepening-night = { $amount } from the deepening night
preview-from-poison = { $amount } from { -poison }
preview-straight-from-health = { $amount } straight from health
preview-and = { $before } and { $next }
preview-less = { $sum }, less { $guards }
preview-then = { $sum }; then { $after }
preview-from = { $amount } from { $name }
preview-harm = Harm: { $line }
preview-hits = { $line } ({ $times } hits)
preview-healing-from = Healing: { $amount } from { $source }
preview-however-rolls-fall = However the rolls fall
preview-depends-chance = Depends on chance
preview-rest-depends-chance = The rest depends on chance
preview-too-many-rolls = Too many rolls to tell
preview-may-moved = May be moved
preview-ends-place = Ends on place { $place }
preview-moved-cell = Is moved { $count } cell{ plural }
preview-will-lit = Will be lit
preview-will-dark = Will be in the dark
preview-too-many = Too many rolls to tell what you will lose
preview-ending-turn-fatal = Ending the turn is fatal
preview-will-lose-health-which = You will lose { $amount } health, which may be fatal
preview-will-lose = You will lose no health
preview-will-lose-health = You will lose { $amount } health

## Floater

floater-enemy-turn = Enemy Turn
floater-night-deepens = Night Deepens
floater-absorbed = Absorbed
floater-flame-comes-back = The Flame comes back
floater-step = Step
floater-winds-up = Winds up
floater-taken = Taken
floater-freed = Freed
floater-miss = Miss
floater-shaken-off = Shaken off
floater-now = Now { $value }
floater-immune = Immune
floater-no = No { $status }
floater-no-draw = No draw
floater-no-gold = No gold
floater-guards = Guards
floater-rises = Rises
floater-flees = Flees
floater-again = Again
floater-stolen = { $card } stolen

## Statuses

statuses-lasts-until = Lasts until the end of combat
statuses-from = From { $source }
statuses-multiplier = Its multiplier in %: { $sum }
statuses-lasts-while-unlit = Lasts while it is unlit
