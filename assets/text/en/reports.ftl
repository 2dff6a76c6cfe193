### Why something is refused, what a fight asks, and how a sum is worked.

## Refusals

refusal-energy = Not enough energy: this costs { $needs } and you have { $has }.
refusal-gold = Not enough gold: this costs { $needs } and you have { $has }.
refusal-flame = Not enough Flame: this costs { $needs } and you have { $has }.
refusal-already-flared = You have already flared a card this turn.
refusal-lasting = This gives something that outlasts the fight, so it cannot be flared.
refusal-not-a-card = Only a card can be flared.
refusal-hero-only = Only the hero has a use for this.
refusal-needs-place = This needs a cell or place as its target.
refusal-nothing-to-burn = Only a reward of cards can be burnt.
refusal-lantern-full = The lantern is full.
refusal-already-lit = That brazier is lit already.
refusal-in-fight = That can wait until the fight is over.
refusal-needs-rank = This opens at rank { $rank }.
refusal-needs = Needs { $need }.
refusal-turn-limit = A turn allows { $count } cards, and no more.
refusal-card-limit = { $origin }: a turn allows { $count } card{ plural }.
refusal-forbidden = { $origin } does not allow this.
refusal-silenced = { $status }: you cannot play cards.
refusal-taunted = { $status }: this card must target a taunting enemy.
refusal-used-up = This has no uses left.
refusal-nothing-to-pay = You have nothing that would pay for this.
refusal-needs-cell = This needs a free cell as its target.
refusal-no-card-to-transform = You have no card that could become another.
refusal-stale = That moment has passed.
refusal-no-such-thing = That is no longer there.
refusal-pick-first = Finish picking first.
refusal-no-path = No path leads there from where you stand.
refusal-unplayable = This card cannot be played.
refusal-needs-enemy = This needs an enemy as its target.
refusal-needs-friend = This needs a target on your own side.
refusal-out-of-reach = That target is out of reach.
refusal-no-one-in-reach = No target is in reach. Most cards reach as far as the light.
refusal-not-in-fight = Draughts are for fights.
refusal-already-moved = This unit has already moved.
refusal-already-acted = This unit has already acted.
refusal-cannot-stand-there = No one can stand there.
refusal-too-far = That is too far to move.
refusal-incalculable = This attack has too many possible results to forecast.
refusal-already-chosen = You have already chosen.
refusal-choose-first = Make a choice first.
refusal-could-kill = This could kill you.
refusal-no-card-to-upgrade = No card can be upgraded.
refusal-no-card-to-remove = Your deck must keep its last card.
refusal-no-card-to-copy = You have no card to copy.
refusal-no-companion-left = No one is left to join you.
refusal-none-left = There is none of that left to find.
refusal-slots-full = Your draught slots are full.
refusal-already-in-company = They are already in your company.
refusal-no-one-wounded = No one is wounded.
refusal-full-health = You are at full health.
refusal-sold-out = Sold out.
refusal-undefined = The game has no such card or item.
refusal-nothing-to-undo = Nothing to undo: a draw, a roll or a new turn is final.
refusal-reloaded = Nothing to undo: what came before the run was loaded is final.

## Questions

ask-move-discard = Discard a card
ask-move-exhaust = { card-exhaust } a card
ask-move-hand = Take back a card
ask-move-draw = Shuffle a card into the draw pile
ask-move-top = Put a card on top of the draw pile
ask-copy = Copy a card
ask-upgrade = Upgrade a card
ask-transform = Transform a card
ask-play = Play a card for free
ask-change-cost = Change a card's cost
ask-offer = Choose a new card
ask-choose = Choose one

## Sums. $before is the working so far, and $origin is what a term comes from.

origin-defence = DEF
origin-collision = Collision
origin-distance = from afar
origin-turn = this turn
origin-fight = this fight
sum-add = { $before } { $way ->
    [less] −
   *[more] +
} { $size } { $origin }
sum-bracket = ({ $before })
sum-multiply = { $before } × { $factor } { $origin }
sum-capped = { $before }, held to { $most } by { $origin }
sum-total = { $before } = { $total }{ $note ->
    [floor] , never less
    [limit] , at the limit
    [rounded] , rounded down
   *[exact] {""}
}
