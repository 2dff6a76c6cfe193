### What can be counted, and what can be asked.

## "per" and a measure's $noun

every = { $every ->
    [1] per
   *[other] per { $every }
}
per-plain = { every } { $noun }
per-user = { every } { $noun } { $user ->
    [it] it has
   *[you] {""}
}
per-target = { every } { $noun } { on }
per-owner = { every } { $noun } on this
per-if = if { $condition }

measure-x = energy spent
measure-value = point{ plural }
measure-amount = { $cause ->
    [damage] damage of the hit
    [hurt] health lost
    [healed] health regained
    [gained] { -block } gained
    [broken] { -block } lost
    [paid] energy paid
    [moved] cell{ plural } moved
    [spent] { -flame } spent
    [applied] point{ plural } applied
   *[points] point{ plural } gained
}
measure-missing-health = { $user ->
    [it] health it has lost
   *[you] missing health
}
measure-turns = turn{ plural } of { $status } left
measure-poison-groups = { -poison } { $count ->
    [one] { KEYWORD("GROUP", "group") }
   *[other] { KEYWORD("GROUP", "groups") }
}
measure-poison-due = { -poison } damage still due
measure-played = card{ plural } already played this turn
measure-hand = card{ plural } in hand
measure-discard-pile = discarded card{ plural }
measure-exhaust-pile = exhausted card{ plural }
measure-cards = { $cards } { $from ->
    [top] known to be on top of your draw pile
   *[other] in { cards-source }
}
measure-energy = unspent energy
measure-flame = { -flame }
measure-missing-flame = missing { -flame }
measure-lit-enemies = { -lit } { measure-enemies }
measure-enemies = { $count ->
    [one] enemy
   *[other] enemies
}
measure-companions = companion{ plural }
measure-turn = turn{ plural } begun
measure-distance = step{ plural } to { object }
measure-allies-beside = { $count ->
    [one] ally
   *[other] allies
} beside { user }
measure-enemies-beside = { measure-enemies } beside { user }
measure-beside-target = { $who ->
    [friend] { $count ->
        [one] ally
       *[other] allies
    }
   *[other] { measure-enemies }
} beside { object }
measure-damage-dealt = damage dealt
measure-health-lost = health lost this way
measure-block-broken = { -block } removed
measure-kills = kill{ plural }
measure-cards-moved = card{ plural } { cards-handled }

## How many there are: $bound is any, none, least or most, and $number goes with the last two

bound = { $bound ->
    [any] any
    [none] no
    [most] at most { $number }
   *[least] at least { $number }
}
bound-number = { $bound ->
    [none] 0
    [most] at most { $number }
    [any] at least 1
   *[least] at least { $number }
}
test-has = { has } { bound } { $noun }
test-target-has = { $who ->
    [player] there is { bound } { $noun } on you
   *[other] { test-has }
}
test-owner-has = this has { bound } { $noun }
test-you-have = you have { bound } { $noun }
test-there-is = { $count ->
    [one] there is
   *[other] there are
} { bound } { $noun }
test-ground = { $bound ->
    [any] there is any { $noun }
    [none] there is no { $noun }
   *[other] { $noun } lies on { bound } { $count ->
        [one] cell
       *[other] cells
    }
}
test-x = X is { bound-number }
test-amount = { $cause ->
    [damage] the hit was for { bound } damage
    [paid] { bound } energy was paid for it
   *[other] the amount is { bound-number }
}
test-missing-health = { $user ->
    [it] it is
   *[you] you are
} missing { bound } health
test-missing-flame = the lantern is missing { bound } { -flame }
test-played = { bound } { $count ->
    [one] card has
   *[other] cards have
} been played this turn
test-played-before = { $bound ->
    [none] played first this turn
    [any] not played first this turn
   *[other] { bound } came before it this turn
}
test-card-is = { cards-source } is { $bound ->
    [none] not
   *[other] {""}
} { $noun }
test-turn = it is { $bound ->
    [most] { $number ->
        [1] the first turn
       *[other] turn { $number } or earlier
    }
    [none] turn { $number } or earlier
   *[other] turn { $number } or later
}
test-distance = { is } { bound-number } step{ plural } away
test-damage-dealt = this deals { bound } damage
test-health-lost = this takes { bound } health
test-block-broken = this removes { bound } { -block }
test-kills = { $bound ->
    [any] this kills
    [none] this does not kill
   *[other] this kills { bound }
}
test-cards-moved = { bound } { $count ->
    [one] card is
   *[other] cards are
} { cards-handled }

## Other conditions, each of which can be turned round by $not

not = { $not ->
    [yes] not
   *[no] {""}
}
if-has = { has } { $not ->
    [yes] no
   *[no] {""}
} { $status }
if-health = { is } { $not ->
    [yes] above { $percent }% health
   *[no] at { $percent }% health or less
}
if-killed = { $not ->
    [yes] this does not kill
   *[no] this kills
}
if-tag = { $not ->
    [yes] { subject } lack{ agree }
   *[no] { has }
} the { $tag } tag
if-intent = { is } { not } about to { $intent ->
    [defend] defend
    [buff] aid its side
    [debuff] inflict a status
   *[attack] attack
}
if-fight = this is { not } { $fight ->
    [elite] an elite fight
    [boss] a boss fight
    [skirmish] a skirmish
   *[battle] an ordinary battle
}
if-terrain = { is } { not } on { $terrain }
if-lit = { is } { $not ->
    [yes] { -unlit }
   *[no] { -lit }
}
level = { $level ->
    [dark] Dark
    [low] Low
    [bright] Bright
   *[steady] Steady
}
if-level = the { -flame } is { not } { level }
if-flared = this is { not } { KEYWORD("FLARE", "flared") }
if-collided = { $not ->
    [yes] nothing collides
   *[no] it { KEYWORD("PUSH", "collides") }
}
if-group = { $all ->
    [yes] both
   *[no] either
} { $list }
if-nothing = { $not ->
    [yes] the impossible happens
   *[no] nothing prevents it
}
