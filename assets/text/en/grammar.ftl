### The small words that the other files share.
###
### Spaces are tidied: a run of them is one, and none is kept before punctuation. So a slot may be empty.
### Messages about a fight are given $user (you, it), $mood (order, report) and $who (the variants of `object`).

-block = { KEYWORD("BLOCK", "Block") }
-armour = { KEYWORD("ARMOUR", "Armour") }
-poison = { KEYWORD("POISON", "Poison") }
-strength = { KEYWORD("STRENGTH", "Strength") }
-exhaust = { KEYWORD("EXHAUST", "exhaust") }
-flame = { KEYWORD("FLAME", "Flame") }
-flare = { KEYWORD("FLARE", "Flare") }
-lit = { KEYWORD("LIT", "lit") }
-unlit = { KEYWORD("LIT", "unlit") }

## The user

# `{ it } gain{ s }` is "gain" on a card or a move, and "it gains" in an enemy's or a unit's passive.
it = { $mood ->
    [report] it
   *[order] {""}
}
s = { $mood ->
    [report] s
   *[order] {""}
}
# Cards, energy and gold are the player's, whoever's effect it is.
you = { $user ->
    [it] you
   *[you] {""}
}
user = { $user ->
    [it] it
   *[you] you
}
users = { $user ->
    [it] its
   *[you] your
}

## Whom something lands on, or is said of

# `player` is the target of an enemy's move, and `this` is the card, item or status that keeps a counter.
object = { $who ->
    [yourself] yourself
    [itself] itself
    [this] this
    [player] you
    [you] you
    [attacker] the attacker
    [victim] that enemy
    [friend] the chosen friend
    [each] each
    [enemies] { $user ->
        [it] all its enemies
       *[you] all enemies
    }
    [random] a random enemy
    [allies] { $user ->
        [it] itself and its allies
       *[you] all allies
    }
    [others] { users } allies
    [weakest] { users } ally with the least health
    [neighbours] allies beside { user }
    [beside] those beside the target
    [adjacent] the target and those { KEYWORD("ADJACENT", "adjacent") }
    [line] all in a { KEYWORD("LINE", "line") }
    [lit] all { -lit } enemies
    [unlit] all { -unlit } enemies
    [there] the enemy there
   *[target] the target
}
subject = { $who ->
    [yourself] you
    [itself] it
    [allies] { $user ->
        [it] it and its allies
       *[you] all allies
    }
   *[other] { object }
}
# The ending of a verb that follows `subject`.
agree = { $who ->
    [yourself] {""}
    [player] {""}
    [you] {""}
    [enemies] {""}
    [allies] {""}
    [others] {""}
    [neighbours] {""}
    [beside] {""}
    [adjacent] {""}
    [line] {""}
    [lit] {""}
    [unlit] {""}
   *[other] s
}
has = { $who ->
    [yourself] you have
    [player] you have
    [you] you have
   *[other] { subject } has
}
is = { $who ->
    [yourself] you are
    [player] you are
    [you] you are
   *[other] { subject } is
}
loses = { $who ->
    [yourself] lose
   *[other] { subject } lose{ agree }
}
# Nothing, where it goes without saying.
to = { $who ->
    [yourself] {""}
    [itself] {""}
    [player] {""}
    [target] {""}
   *[other] to { object }
}
on = { $who ->
    [yourself] on you
   *[other] on { object }
}

## Numbers

plural = { $count ->
    [one] {""}
   *[other] s
}
letter-value = N
letter-energy = X
scaling-added = , { $each } { damage } { $per }
scaling-now = { $scaling } ({ $total } { damage } now)
damage = { $damage ->
    [yes] damage
   *[no] {""}
}
times-twice = twice
times-again = , and again { $per } { $now }
times-now = ({ $amount } hit{ plural } now)
times-many = { $count ->
    [one] once
   *[other] { $amount } times
} { $scaling }
so-often = { $limit ->
    [1] once
    [2] twice
   *[other] { $limit } times
} a { $period ->
    [turn] turn
    [run] run
   *[fight] fight
}
limit = { $limit ->
    [0] {""}
   *[other] ({ so-often })
}
way = { $way ->
    [less] less
   *[more] more
}

## Lists

with-article = { $start ->
    [the] {""}
    [vowel] an
   *[consonant] a
} { $noun }
join-and = { $before } and { $next }
join-or = { $before } or { $next }
join-comma = { $before }, { $next }
join-rules = { $before }; { $next }
join-ways = { $before }; or { $next }
join-after-branch = { $before }; either way, { $next }
join-after-later = { $before }; for now, { $next }
