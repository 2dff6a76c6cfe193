### What can be counted, and what can be asked.

## "por" and a measure's $noun

every = { $every ->
    [1] por
   *[other] por cada { $every }
}
every-of = { $every ->
    [1] por
   *[other] por cada { $every } de
}
per-plain = { every } { $noun }
per-user = { every-of } { $noun } { $user ->
    [it] que tenga
   *[you] {""}
}
# The noun is a status, a counter or "grupo de Veneno", and nothing says which.
per-target = { every } { $noun } { held }
per-owner = { every-of } { $noun }
per-if = si { $condition }

# Before what is not counted in pieces: "por punto de vida", "al menos 3 de vida", "no tienes vida".
points = { $count ->
    [0] {""}
    [one] punto de
   *[other] de
}
# The same without "punto de", for measures that cards use and have no room for it.
some-of = { $count ->
    [0] {""}
    [one] {""}
   *[other] de
}
measure-x = { some-of } energía gastada
measure-value = punto{ plural }
measure-amount = { $cause ->
    [damage] { points } daño del golpe
    [hurt] { points } vida perdida
    [healed] { points } vida recuperada
    [gained] { points } { -block } ganado
    [broken] { points } { -block } perdido
    [paid] { points } energía pagada
    [moved] casilla{ plural } recorrida{ plural }
    [spent] { points } { -flame } gastada
    [applied] punto{ plural } aplicado{ plural }
   *[points] punto{ plural } ganado{ plural }
}
measure-missing-health = { points } vida que { $user ->
    [it] le
   *[you] te
} falte
measure-turns = turno{ plural } restante{ plural } de { $status }
measure-poison-groups = { $count ->
    [one] { KEYWORD("GROUP", "grupo") }
   *[other] { KEYWORD("GROUP", "grupos") }
} de { -poison }
measure-poison-due = { some-of } { -poison } pendiente
measure-played = carta{ plural } ya jugada{ plural } este turno
measure-hand = carta{ plural } en mano
measure-discard-pile = carta{ plural } descartada{ plural }
measure-exhaust-pile = carta{ plural } agotada{ plural }
measure-cards = { $cards } { $from ->
    [top] a la vista sobre tu pila de robo
   *[other] en { cards-source }
}
measure-energy = { points } energía sin gastar
measure-flame = { some-of } { -flame }
measure-missing-flame = { points } { -flame } que falte
measure-lit-enemies = { $count ->
    [one] enemigo { -lit }
   *[other] enemigos { KEYWORD("LIT", "iluminados") }
}
measure-enemies = enemigo{ plural }
measure-companions = compañero{ plural }
measure-turn = turno{ plural } empezado{ plural }
measure-distance = paso{ plural } hasta { object }
measure-allies-beside = aliado{ plural } { beside-user }
measure-enemies-beside = enemigo{ plural } { beside-user }
measure-beside-target = { $who ->
    [friend] aliado
   *[other] enemigo
}{ plural } junto { to-object }
measure-damage-dealt = { points } daño infligido
measure-health-lost = { points } vida perdida así
measure-block-broken = { points } { -block } quitado
measure-kills = muerte{ plural }
measure-cards-moved = carta{ plural } { cards-handled }

## How many there are

none = { $bound ->
    [none] no
   *[other] {""}
}
bound-number = { $bound ->
    [none] 0
    [most] como mucho { $number }
    [any] al menos 1
   *[least] al menos { $number }
}
# These two follow a verb that has `none` before it: the first for things, the second for amounts.
bound = { $bound ->
    [none] {""}
   *[other] { bound-number }
}
bound-of = { $bound ->
    [none] {""}
    [any] {""}
   *[other] { bound-number } de
}
test-has = { subject } { none } tiene{ agree } { bound-of } { $noun }
test-target-has = { subject } { none } tiene{ agree } { $noun } { $bound ->
    [least] ({ $number } o más)
    [most] ({ $number } o menos)
   *[other] {""}
}
test-owner-has = esto { none } tiene { bound-of } { $noun }
test-you-have = { none } tienes { bound } { $noun }
test-there-is = { none } hay { bound } { $noun }
test-ground = { none } hay { $noun } { $bound ->
    [any] {""}
    [none] {""}
   *[other] en { bound-number } casilla{ plural }
}
test-x = X es { bound-number }
test-amount = { $cause ->
    [damage] el golpe { none } hizo { bound-of } daño
    [paid] { none } costó { bound-of } energía
   *[other] la cantidad es { bound-number }
}
test-missing-health = { none } { $user ->
    [it] le
   *[you] te
} falta { bound-of } vida
test-missing-flame = al farol { none } le falta { bound-of } { -flame }
test-played = { none } has jugado { bound } carta{ plural } este turno
test-played-before = { $bound ->
    [none] es la primera del turno
    [any] no es la primera del turno
   *[other] jugaste antes { bound-number } este turno
}
test-card-is = { cards-source } { none } es { $noun }
test-turn = es el { $bound ->
    [most] { $number ->
        [1] primer turno
       *[other] turno { $number } o anterior
    }
    [none] turno { $number } o anterior
   *[other] turno { $number } o posterior
}
test-distance = { subject } está{ agree } a { $number } paso{ plural } { $bound ->
    [none] {""}
    [most] o menos
   *[other] o más
}
test-damage-dealt = { none } hace { bound-of } daño
test-health-lost = { none } quita { bound-of } vida
test-block-broken = { none } quita { bound-of } { -block }
test-kills = { $bound ->
    [any] mata
    [none] no mata
   *[other] mata a { bound-number }
}
test-cards-moved = { none } hay { bound } carta{ plural } { cards-handled } así

## Other conditions, each of which can be turned round by $not

not = { $not ->
    [yes] no
   *[no] {""}
}
if-has = { subject } { not } tiene{ agree } { $status }
if-health = { subject } tiene{ agree } { $not ->
    [yes] más del { $percent }% de vida
   *[no] un { $percent }% de vida o menos
}
if-killed = { not } mata
if-tag = { subject } { not } tiene{ agree } la etiqueta { $tag }
if-intent = { subject } { not } va{ agree } a { $intent ->
    [defend] defender
    [buff] ayudar a su bando
    [debuff] aplicar un estado
   *[attack] atacar
}
if-fight = { not } es { $fight ->
    [elite] un combate de élite
    [boss] un combate de jefe
    [skirmish] una escaramuza
   *[battle] una batalla normal
}
if-terrain = { subject } { not } está{ agree } en { $terrain }
# "Bajo la luz" gives the user no gender.
in-light = { KEYWORD("LIT", "bajo la luz") }
if-lit = { subject } está{ agree } { $not ->
    [yes] { $who ->
        [yourself] { -unlit }
        [itself] { -unlit }
        [player] { -unlit }
        [you] { -unlit }
       *[other] { no-light }
    }
   *[no] { $who ->
        [yourself] { in-light }
        [itself] { in-light }
        [player] { in-light }
        [you] { in-light }
       *[other] { -lit }
    }
}
level = { $level ->
    [dark] Apagada
    [low] Baja
    [bright] Viva
   *[steady] Firme
}
if-level = { $level ->
    [dark] { $not ->
        [yes] queda
       *[no] no queda
    } { -flame }
   *[other] la { -flame } { not } está { level }
}
if-flared = { not } está { KEYWORD("FLARE", "avivada") }
if-collided = { $not ->
    [yes] nada
   *[no] {""}
} { KEYWORD("PUSH", "choca") }
if-group = { $all ->
    [yes] a la vez
   *[no] bien
} { $list }
if-nothing = { $not ->
    [yes] ocurre lo imposible
   *[no] nada lo impide
}
