### A clause for each effect.

effect-nothing = no pasa nada

## Health, Block and statuses

# `join-and` cannot turn "y" into "e" before "inflige". The one such list in the game lands on `beside`.
effect-damage =
    { $who ->
        [yourself] recibe
        [itself] recibe
        [you] te inflige
        [beside] causa
       *[other] inflige
    } { $amount } { $again ->
        [yes] más
       *[no] de daño
    } { $flat ->
        [yes] { $again ->
            [yes] de daño
           *[no] {""}
        } { KEYWORD("FLAT", "fijo") }
       *[no] {""}
    } { to } { $times } { $scaling } { $pierce ->
        [yes] ; ignora { -block } y { -armour }
       *[no] {""}
    } { $strength ->
        [0] , sin contar la { -strength }
        [1] {""}
        [2] ; la { -strength } cuenta doble
       *[other] ; la { -strength } cuenta { $strength } veces
    }
gains-or-gives = { $who ->
    [yourself] gana
    [itself] gana
   *[other] { te } da
}
effect-boon = { gains-or-gives } { $amount } de { $noun } { to } { $scaling }
effect-heal = { $who ->
    [yourself] recupera
    [itself] recupera
   *[other] { te } cura
} { $amount } de vida { to } { $scaling }
effect-lose-health = { loses } { $amount } de vida { $scaling }
effect-lose-all = { loses } { $who ->
    [yourself] tu
    [player] tu
    [you] tu
   *[other] su
} { $noun }
effect-max-health = gana { $amount } de vida máxima { $scaling }
effect-lose-max-health = { loses } { $amount } de vida máxima { $scaling }

turns = { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
}
for-turns = { $turns ->
    [0] {""}
   *[other] ({ turns })
}
status-noun = { $valued ->
    [yes] { $amount } de { $noun }
   *[no] { $noun }
}
status-unvalued = { $rules } N es su valor.
effect-apply = { $who ->
    [yourself] gana
    [itself] gana
   *[other] { te } aplica
} { status-noun } { to } { for-turns } { $scaling }
effect-lose = { loses } { $amount } de { $noun } { for-turns } { $scaling }
effect-power = { $turns ->
    [0] {""}
    [1] este turno,
   *[other] durante { turns },
} { $rules }
effect-extend = alarga { turns } cada carga de { $status } { $who ->
    [target] {""}
   *[other] { held }
}
effect-extend-all = alarga { turns } cada estado { held }
whose-status = { $who ->
    [yourself] tu { $status }
    [player] tu { $status }
    [you] tu { $status }
    [itself] su { $status }
   *[other] el total de { $status } { of-object }
}
effect-multiply = { $percent ->
    [50] reduce a la mitad { whose-status }
    [200] duplica { whose-status }
    [300] triplica { whose-status }
   *[other] deja { whose-status } al { $percent }%
}
effect-gather = { $who ->
    [player] te pasa su { $status }
    [you] te pasa su { $status }
   *[other] pasa { to-object } cada carga de { $status } { users }ya y de otros enemigos
}
effect-spread = copia { $who ->
    [target] su { $status }
   *[other] { whose-status }
} a los demás enemigos

## Counters

count-lasts = { $period ->
    [turn] este turno
    [run] para siempre
   *[fight] {""}
}
count-add = { $who ->
    [this] suma { $amount } de { $noun }
    [target] da { $amount } de { $noun } al objetivo
   *[other] { gains-or-gives } { $amount } de { $noun } { to }
} { count-lasts } { $scaling }
count-take = { loses } { $amount } de { $noun } { $scaling }
is-left = { $who ->
    [yourself] quédate
   *[other] { subject } { reflexive } queda{ agree }
}
count-clear = { is-left } sin { $noun }
count-set = { is-left } con { $amount } de { $noun } { $scaling }

## Energy, gold and new cards

effect-energy = gana{ you } { $amount } de energía { $scaling }
effect-lose-energy = pierde{ you } { $amount } de energía { $scaling }
effect-gold = gana{ you } { $amount } de oro { $scaling }
effect-lose-gold = pierde{ you } { $amount } de oro { $scaling }
effect-draw = roba{ you } { $amount } carta{ plural } { $scaling }
effect-recall = recupera{ you } { $amount } carta{ plural } { $random ->
    [yes] al azar
   *[no] {""}
} de tu pila de descarte { $scaling }
effect-create = añade { $amount } { $count ->
    [one] {""}
   *[other] cartas
} { $card } { cards-destination } { $scaling }
effect-offer = elige{ you } 1 de { $among } { $cards } al azar y { $user ->
    [it] la añades
   *[you] añádela
} { cards-destination } { $free ->
    [yes] , gratis este turno
   *[no] {""}
}

## Coming, going and changing places

effect-summon = convoca a { $enemy } { $user ->
    [it] {""}
   *[you] en el bando enemigo
}
effect-deploy = { $arena ->
    [row] gana { $health } de { -armour }
    [board] despliega a { $unit }
   *[both] despliega a { $unit } (en batalla, gana { $health } de { -armour })
}
divides = { $user ->
    [it] se divide
   *[you] divídete
}
effect-split = { divides } en { $count }, repartiendo { users } vida
effect-split-into = { divides } en { $name } × { $count }, repartiendo { users } vida
effect-flee = huye
effect-revive = { $dying ->
    [yes] revive
   *[no] revive a un aliado caído
} con un { $percent }% de vida
effect-steal = te quita { $goods } (hasta que muera)
stolen-gold = { $amount } de oro { $scaling }
stolen-cards = { $count } carta{ plural } al azar
effect-give-back = devuelve lo robado
effect-swap = cambia de sitio { $who ->
    [yourself] contigo
    [player] contigo
    [you] contigo
    [itself] consigo
   *[other] con { object }
} { $differs ->
    [yes] (en batalla, él se cambia con el enemigo siguiente)
   *[no] {""}
}
rouses = { $who ->
    [yourself] muévete y actúa de nuevo
   *[other] { subject } puede{ agree } volver a mover y actuar
}
effect-rouse = { $arena ->
    [row] ganas 1 de energía
    [board] { rouses } (una vez por turno)
   *[both] { rouses } (una vez por turno; en batalla, gana 1 de energía)
}

## Space and light

effect-push = { te } { KEYWORD("PUSH", "empuja") } { $amount } { to } { $scaling }
effect-pull = { te } { KEYWORD("PULL", "atrae") } { $amount } { to } { $scaling }
effect-step = da { $amount } { $count ->
    [one] { KEYWORD("STEP", "paso") }
   *[other] { KEYWORD("STEP", "pasos") }
} { $away ->
    [yes] atrás
   *[no] {""}
} { $scaling }
effect-ground = crea { $ground } { $aimed ->
    [yes] {""}
   *[no] { $who ->
        [yourself] a tus pies
        [player] a tus pies
        [you] a tus pies
        [itself] a sus pies
       *[other] bajo { object }
    }
} { for-turns }
effect-douse = apaga { $arena ->
    [row] todo suelo que dé luz
    [board] toda luz a 3 pasos o menos, salvo el farol
   *[both] toda luz cercana salvo el farol
}
effect-flame = gana{ you } { $amount } de { -flame } { $scaling }
effect-lose-all-flame = pierde{ you } toda la { -flame }
effect-lose-flame = pierde{ you } { $amount } de { -flame } { $scaling }

## Lists of effects

effect-choose = elige{ you }: { $ways }
effect-later = { $user ->
    [it] al empezar su próximo turno
   *[you] el próximo turno
}, { $effects }
effect-if = si { $condition }, { $effects }
effect-if-otherwise = si { $condition }, { $effects }; si no, { $otherwise }
effect-spend = { $user ->
    [it] { KEYWORD("SPEND", "gastas") }
   *[you] { KEYWORD("SPEND", "gasta") }
} { $flame } de { -flame }: { $effects }
effect-spend-otherwise = { effect-spend }; si no, { $otherwise }
