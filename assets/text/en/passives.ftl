### Triggers, modifiers and switched rules.

## Triggers. $every is 1 for one that acts every time.

counted = { $counted ->
    [turn] in a turn
    [run] , counting across fights
   *[other] {""}
}
trigger-plain = { $occasion } { counted }, { $effects } { limit }
trigger-if = { $occasion }, if { $condition }, { $effects } { limit }
trigger-while = { $occasion } { counted } while { $condition }, { $effects } { limit }

nth = { $every }{ NUMBER($every, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
}
each = { $every ->
    [1] each
   *[other] every { nth }
}
when = { $every ->
    [1] when
   *[other] every { nth } time
}
moment-combat-start = { $every ->
    [1] as combat starts
   *[other] at the start of every { nth } fight
}
moment-combat-end = { when } you win a fight
moment-turn-start = { $every ->
    [1] as { users } turn starts
   *[other] at the start of every { nth } turn
}
moment-turn-end = { $every ->
    [1] as { users } turn ends
   *[other] at the end of every { nth } turn
}
moment-card-played = after { each } { $sort } played
moment-kind-played = after { each } { $sort } card
moment-first-card = if your turn's first card is { $card }
moment-later-card = after each card beyond your turn's first { $count }
moment-this-card = this
moment-card-drawn = { when } you draw { $card }
moment-card-exhausted = { when } { $card } is exhausted
moment-card-discarded = { when } an effect discards { $card }
moment-reshuffle = { when } you reshuffle
moment-hand-empty = { when } you play the last card in your hand
moment-draught-drunk = { when } you use a draught
moment-attacked = { when } { is } attacked
moment-hurt = { when } { subject } lose{ agree } health
moment-healed = { when } { is } healed
moment-block-gained = { when } { subject } gain{ agree } { -block }
moment-block-broken = { when } a hit breaks { users } { -block }
moment-any-status = a status
moment-status-gained = { when } { subject } gain{ agree } { $status }
moment-status-applied = { when } { $user ->
    [it] it applies
   *[you] you apply
} { $status } to an enemy
moment-moved = { when } { subject } move{ agree }
moment-pushed-into = { when } { is } { KEYWORD("PUSH", "pushed") } into this
moment-collision = { when } { users } { KEYWORD("PUSH", "push") } ends in a collision
moment-shoved = { when } { users } { KEYWORD("PUSH", "push") } or { KEYWORD("PULL", "pull") } moves an enemy
moment-entered-light = { when } { subject } become{ agree } { -lit }
moment-entered-dark = { when } { subject } become{ agree } { -unlit }
moment-flare = { when } you { -flare }
moment-flame-spent = { when } you { KEYWORD("SPEND", "spend") } { -flame }
moment-struck = { when } { users } attack hits on a board
moment-countered = { when } { users } counter hits on a board
moment-kill = { when } { subject } kill{ agree } an enemy
moment-dying = { when } { subject } would die
moment-death = on death
moment-ally-death = { when } an ally dies
moment-enemy-death = { when } an enemy dies

## Modifiers. $kind is add, points (an addition for each point of an unknown value), percent or cap.

modifier-if = if { $condition }, { $change }
size = { $kind ->
    [points] { $size ->
        [1] N
       *[other] { $size }N
    }
    [percent] { $size }%
   *[other] { $size }
}
change = { $kind ->
    [cap] at most { $size }
   *[other] { size } { way }
}
signed = { $kind ->
    [cap] at most { $size }
   *[other] { $way ->
        [less] −{ size }
       *[more] +{ size }
    }
}
from-cards = { $filtered ->
    [yes] from { $cards }
   *[no] {""}
}
potency = { $kind ->
    [cap] at most { $size }%
    [percent] { size } { higher }
   *[other] { size } points { higher }
}
higher = { $way ->
    [less] lower
   *[more] higher
}
stat-damage-dealt = { $filtered ->
    [yes] { $cards } deal
   *[no] { it } deal{ s }
} { change } normal damage with each hit
stat-damage-taken = { it } take{ s } { change } normal damage from each hit { from-cards }
stat-damage-after-block = { it } lose{ s } { change } health from each normal hit { from-cards } that gets through
stat-block-gained = every { -block } gain { from-cards } is { change }
stat-armour-gained = every { -armour } gain { from-cards } is { change }
stat-healing = { it } regain{ s } { change } health each time { is } healed
stat-gained = every { $status } gain is { change }
stat-applied = { $mood ->
    [report] it applies
   *[order] apply
} { change } { $status } each time
stat-potency = the multiplier of { $status } on { user } is { potency }
stat-enemy-potency = the multiplier of { $status } on { users } enemies is { potency }
stat-energy = { you } start each turn with { change } energy
stat-draw = { you } draw { change } card{ plural } each turn
stat-hand-size = your hand holds { change } card{ plural }
stat-cost = { $cards } cost { change }
stat-atk = { signed } ATK
stat-def = { signed } DEF
stat-hit = { signed } Hit
stat-eva = { signed } Eva
stat-spd = { signed } SPD
stat-move = { signed } Move
stat-range = { signed } Range
stat-radius = the lantern's radius is { change }
stat-flare-cost = a { -flare } { $count ->
    [0] is free
   *[other] costs { change } { -flame }
}
stat-collision-damage = { users } { KEYWORD("PUSH", "collisions") } deal { change } damage for each cell left
stat-prices = everything in a shop costs { change }
stat-gold-gained = every gain of gold is { change }
stat-cards-offered = rewards offer { change } card{ plural }
stat-draught-slots = you can carry { change } draught{ plural }

## Switched rules

rule-keep-block = { it } keep{ s } { users } { -block } between turns
rule-keep-hand = { you } keep your hand between turns
rule-keep-energy = { you } keep unspent energy between turns
rule-no-draw = effects draw no cards
rule-no-block = { subject } cannot gain { -block }
rule-immune = { is } immune to { $status }
rule-most-cards = you can play at most { $count } card{ plural } a turn
rule-next-twice = your next { $count ->
    [one] { $cards } is
   *[other] { $count } { $cards } are
} played twice
rule-next-n-twice = your next N { $cards } are played twice
rule-first-twice = your first { $cards } each turn is played twice
rule-exhausts = { $cards } { -exhaust } when played
rule-play-unplayable = unplayable { $cards } can be played for free, and then { -exhaust }
rule-no-rest = you cannot rest at camps
rule-no-upgrade = you cannot upgrade cards at camps
rule-no-gold = you cannot gain gold
rule-guarded = whoever gave this takes the normal hits meant for its holder (on a board, only from beside it)
rule-passes-foes = { subject } can move through enemies
rule-moves-again = { subject } can move again after acting
rule-strikes-first = { subject } always strike{ agree } first
rule-strikes-twice = { subject } always strike{ agree } twice
rule-uncountered = { users } attacks cannot be countered
rule-heavy = { is } { KEYWORD("HEAVY", "Heavy") }
rule-ignores-dark = { subject } ignore{ agree } the dark

## Enemies, units and terrain

move-idle = nothing
move-attack = attack
move-when = only if { $condition }
move-close = { KEYWORD("CLOSE_BLOW", "Close blow") }
move-wind-up = { KEYWORD("WIND_UP", "Wound up") } on { $swath ->
    [line] a line of four cells
    [sweep] the three cells in front
    [ring] the eight cells round it
   *[cross] a cross of five cells
}
unit-obstacle = an obstacle: it never acts, blocks the way, and need not be defeated
unit-seeks = { $chest ->
    [yes] it makes for a chest, empties it and flees
   *[no] it goes to put out lit braziers before it fights
}
unit-aura = each { $enemies ->
    [yes] enemy
   *[no] friend
} beside it has this: { $rules }
unit-ability = { $name }, in place of attacking: { $rules }
ability-range = range { $range }
ability-uses = { so-often }
terrain-rule = for a unit here: { $rule }
terrain-cost = { $tag } units enter for { $count } Move
ground-blocks = it blocks the way, and stops a { KEYWORD("PUSH", "push") }
ground-light = everything within 2 steps of it is { -lit }
ground-once = it is gone once someone has entered it
ground-cost = it takes { $count } Move to enter
