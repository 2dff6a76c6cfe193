### The small words that the other files share.
###
### A regular verb's order to "tú" is also its third person, so "gana" serves a card, a move and a passive alike.
### Names come without a gender, so no article or adjective agrees with one.

-block = { KEYWORD("BLOCK", "Bloqueo") }
-armour = { KEYWORD("ARMOUR", "Armadura") }
-poison = { KEYWORD("POISON", "Veneno") }
-strength = { KEYWORD("STRENGTH", "Fuerza") }
-exhaust = { KEYWORD("EXHAUST", "agota") }
-flame = { KEYWORD("FLAME", "Llama") }
-flare = { KEYWORD("FLARE", "Llamarada") }
-lit = { KEYWORD("LIT", "iluminado") }
-unlit = { KEYWORD("LIT", "a oscuras") }
# Shorter, for the cards.
no-light = { KEYWORD("LIT", "sin luz") }

## The user

# Cards, energy and gold are the player's: `roba{ you }` is an order on a card, and "robas" in an enemy's text.
you = { $user ->
    [it] s
   *[you] {""}
}
users = { $user ->
    [it] su
   *[you] tu
}
beside-user = a { users } lado

## Whom something lands on, or is said of

# `to-object` and `of-object` put "a" and "de" before it, as "al" and "del" where they must.
object = { $who ->
    [yourself] ti
    [player] ti
    [you] ti
    [itself] sí
    [this] esto
    [attacker] el atacante
    [victim] ese enemigo
    [friend] el aliado elegido
    [each] cada uno
    [enemies] { $user ->
        [it] cada enemigo suyo
       *[you] cada enemigo
    }
    [random] un enemigo al azar
    [allies] { $user ->
        [it] todo su bando
       *[you] cada aliado
    }
    [others] { users }s aliados
    [weakest] { users } aliado con menos vida
    [neighbours] cada aliado { beside-user }
    [beside] los vecinos del objetivo
    [adjacent] el objetivo y los { KEYWORD("ADJACENT", "adyacentes") }
    [line] todos en { KEYWORD("LINE", "línea") }
    [lit] los enemigos { KEYWORD("LIT", "iluminados") }
    [unlit] los enemigos { no-light }
    [there] el enemigo que haya allí
   *[target] el objetivo
}
to-object = { $who ->
    [attacker] al atacante
    [friend] al aliado elegido
    [adjacent] al objetivo y { KEYWORD("ADJACENT", "adyacentes") }
    [there] al enemigo que haya allí
    [line] en { KEYWORD("LINE", "línea") }
    [lit] a { KEYWORD("LIT", "iluminados") }
    [unlit] a enemigos { no-light }
    [target] al objetivo
   *[other] a { object }
}
of-object = { $who ->
    [attacker] del atacante
    [friend] del aliado elegido
    [adjacent] del objetivo y { KEYWORD("ADJACENT", "adyacentes") }
    [there] del enemigo que haya allí
    [target] del objetivo
   *[other] de { object }
}
subject = { $who ->
    [yourself] {""}
    [itself] {""}
    [player] {""}
    [you] {""}
   *[other] { object }
}
# The ending of a verb that follows `subject`.
agree = { $who ->
    [yourself] s
    [player] s
    [you] s
    [others] n
    [beside] n
    [lit] n
    [unlit] n
    [adjacent] n
    [line] n
   *[other] {""}
}
reflexive = { $who ->
    [yourself] te
    [player] te
    [you] te
   *[other] se
}
loses = { $who ->
    [yourself] pierde
   *[other] { subject } pierde{ agree }
}
# `{ te } verb … { to }` names whom it lands on, unless that goes without saying.
te = { $who ->
    [player] te
    [you] te
   *[other] {""}
}
to = { $who ->
    [yourself] {""}
    [itself] {""}
    [player] {""}
    [you] {""}
    [target] {""}
   *[other] { to-object }
}
# Follows a noun.
held = { $who ->
    [yourself] que tengas
    [player] que tengas
    [you] que tengas
    [itself] que tenga
   *[other] { of-object }
}

## Numbers

plural = { $count ->
    [one] {""}
   *[other] s
}
plural-verb = { $count ->
    [one] {""}
   *[other] n
}
letter-value = N
letter-energy = X
scaling-added = , { $each } { damage } { $per }
scaling-now = { $scaling } (ahora { $total } { damage })
damage = { $damage ->
    [yes] de daño
   *[no] {""}
}
times-twice = dos veces
times-again = , y otra vez { $per } { $now }
times-now = (ahora { $amount } golpe{ plural })
times-many = { $count ->
    [one] una vez
   *[other] { $amount } veces
} { $scaling }
so-often = { $limit ->
    [1] una vez
   *[other] { $limit } veces
} por { $period ->
    [turn] turno
    [run] partida
   *[fight] combate
}
limit = { $limit ->
    [0] {""}
   *[other] ; { so-often }
}
way = { $way ->
    [less] menos
   *[more] más
}

## Lists

# Every `cards-sort` begins with "carta".
with-article = { $of ->
    [fighter] {""}
   *[card] una
} { $noun }
join-and = { $before } y { $next }
join-or = { $before } o { $next }
join-comma = { $before }, { $next }
join-rules = { $before }; { $next }
join-ways = { $before }; o { $next }
join-after-branch = { $before }; en todo caso, { $next }
join-after-later = { $before }; por ahora, { $next }
