### A clause for each effect. $amount is its number, $count chooses the plural, and $scaling is "per …" or nothing.

effect-nothing = do nothing

## Health, Block and statuses

deals = { $who ->
    [itself] { it } take{ s }
   *[other] { it } deal{ s }
}
effect-damage =
    { deals } { $again ->
        [yes] another
       *[no] {""}
    } { $amount } { $flat ->
        [yes] { KEYWORD("FLAT", "flat") }
       *[no] {""}
    } damage { $who ->
        [yourself] to yourself
       *[other] { to }
    } { $times } { $scaling } { $pierce ->
        [yes] , ignoring { -block } and { -armour }
       *[no] {""}
    } { $strength ->
        [0] , ignoring { -strength }
        [1] {""}
        [2] , counting { -strength } twice
       *[other] , counting { -strength } { $strength } times
    }
gains-or-gives = { it } { $who ->
    [yourself] gain
    [itself] gain
   *[other] give
}{ s }
effect-boon = { gains-or-gives } { $amount } { $noun } { to } { $scaling }
effect-heal = { it } { $who ->
    [yourself] heal { $amount }
    [itself] heal{ s } { $amount }
   *[other] restore{ s } { $amount } health { to }
} { $scaling }
effect-lose-health = { loses } { $amount } health { $scaling }
effect-lose-all = { loses } all { $noun }
effect-max-health = { it } gain{ s } { $amount } maximum health { $scaling }
effect-lose-max-health = { loses } { $amount } maximum health { $scaling }

turns = { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
for-turns = { $turns ->
    [0] {""}
   *[other] for { turns }
}
status-noun = { $valued ->
    [yes] { $amount } { $noun }
   *[no] { $noun }
}
status-unvalued = { $rules } N is its value.
effect-apply = { it } { $who ->
    [yourself] gain
    [itself] gain{ s }
   *[other] { $mood ->
        [report] applies
       *[order] apply
    }
} { status-noun } { to } { for-turns } { $scaling }
effect-lose = { loses } { $amount } { $noun } { for-turns } { $scaling }
# A status that the player gains, said as its own $rules.
effect-power = { $turns ->
    [0] {""}
    [1] this turn,
   *[other] for { turns },
} { $rules }
effect-extend = { it } extend{ s } all { $status } { $who ->
    [target] {""}
   *[other] { on }
} by { turns }
effect-extend-all = { it } extend{ s } every status { on } by { turns }
effect-multiply = { it } { $percent ->
    [50] halve{ s } the { $status } { on }
    [200] double{ s } the { $status } { on }
    [300] triple{ s } the { $status } { on }
   *[other] scale{ s } the { $status } { on } to { $percent }%
}
effect-gather = { it } move{ s } all { $status } { $who ->
    [player] from itself to you
    [you] from itself to you
   *[other] { $user ->
        [it] from itself and other enemies to { object }
       *[you] from you and other enemies to { object }
    }
}
effect-spread = { $mood ->
    [report] it copies
   *[order] copy
} { $who ->
    [player] your
    [you] your
   *[other] { object }'s
} { $status } to all other enemies

## Counters

count-lasts = { $period ->
    [turn] this turn
    [run] for good
   *[fight] {""}
}
count-add = { $who ->
    [this] this gains { $amount } { $noun }
    [target] give the target { $amount } { $noun }
    [player] give you { $amount } { $noun }
   *[other] { gains-or-gives } { $amount } { $noun } { to }
} { count-lasts } { $scaling }
count-take = { loses } { $amount } { $noun } { $scaling }
count-clear = { loses } all { $noun }
count-set = { it } set{ s } the { $noun } { on } to { $amount } { $scaling }

## Energy, gold and new cards

effect-energy = { you } gain { $amount } energy { $scaling }
effect-lose-energy = { you } lose { $amount } energy { $scaling }
effect-gold = { you } gain { $amount } gold { $scaling }
effect-lose-gold = { you } lose { $amount } gold { $scaling }
effect-draw = { you } draw { $amount } card{ plural } { $scaling }
effect-recall = { you } take back { $amount } { $random ->
    [yes] random
   *[no] {""}
} card{ plural } { $scaling } from your discard pile
effect-create = { it } add{ s } { $amount } { $card } { $count ->
    [one] {""}
   *[other] cards
} to { cards-destination } { $scaling }
effect-offer = { you } choose 1 of { $among } random { $cards } to add to { cards-destination } { $free ->
    [yes] , free this turn
   *[no] {""}
}

## Coming, going and changing places

effect-summon = { it } summon{ s } { $enemy } { $user ->
    [it] {""}
   *[you] to the enemy's side
}
effect-deploy = { $arena ->
    [row] { it } gain{ s } { $health } { -armour }
    [board] { it } deploy{ s } { $unit }
   *[both] deploy { $unit } (in a card battle, gain { $health } { -armour })
}
effect-split = { it } split{ s } into { $count }, sharing { users } health
effect-split-into = { it } split{ s } into { $name } × { $count }, sharing { users } health
effect-flee = { it } flee{ s }
effect-revive = { $dying ->
    [yes] { it } rise{ s } again
   *[no] { it } revive{ s } a fallen ally
} with { $percent }% health
effect-steal = { it } steal{ s } { $goods } (returned when it dies)
stolen-gold = { $amount } gold { $scaling }
stolen-cards = { $count } random card{ plural }
effect-give-back = { it } give{ s } back what it has stolen
effect-swap = { it } swap{ s } places with { object } { $differs ->
    [yes] (in a card battle, it swaps with the next enemy)
   *[no] {""}
}
rouses = { $who ->
    [yourself] move and act again
    [itself] it can move and act again
   *[other] { it } let{ s } { object } move and act again
}
effect-rouse = { $arena ->
    [row] you gain 1 energy
    [board] { rouses } (once a turn)
   *[both] { rouses } (once a turn; in a card battle, gain 1 energy)
}

## Space and light

shoved = { $who ->
    [target] {""}
   *[other] { object } by
}
effect-push = { $mood ->
    [report] it { KEYWORD("PUSH", "pushes") }
   *[order] { KEYWORD("PUSH", "push") }
} { shoved } { $amount } { $scaling }
effect-pull = { $mood ->
    [report] it { KEYWORD("PULL", "pulls") }
   *[order] { KEYWORD("PULL", "pull") }
} { shoved } { $amount } { $scaling }
effect-step = { $mood ->
    [report] it takes a { KEYWORD("STEP", "step") } of
   *[order] { KEYWORD("STEP", "step") }
} { $amount } { $away ->
    [yes] away
   *[no] {""}
} { $scaling }
effect-ground = { it } lay{ s } { $ground } { $aimed ->
    [yes] {""}
   *[no] under { $who ->
        [yourself] you
       *[other] { object }
    }
} { for-turns }
effect-douse = { it } put{ s } out { $arena ->
    [row] all ground that gives light
    [board] every light within 3 steps but the lantern
   *[both] every light in reach but the lantern
}
effect-flame = { you } gain { $amount } { -flame } { $scaling }
effect-lose-all-flame = { you } lose all { -flame }
effect-lose-flame = { you } lose { $amount } { -flame } { $scaling }

## Lists of effects

effect-choose = { you } choose one: { $ways }
effect-later = { $user ->
    [it] as its next turn starts
   *[you] next turn
}, { $effects }
effect-if = if { $condition }, { $effects }
effect-if-otherwise = if { $condition }, { $effects }; otherwise { $otherwise }
# An "if" that asks for $flame and then takes it.
effect-spend = { $mood ->
    [report] you { KEYWORD("SPEND", "spend") }
   *[order] { KEYWORD("SPEND", "spend") }
} { $flame } { -flame }: { $effects }
effect-spend-otherwise = { effect-spend }; otherwise { $otherwise }
