### Triggers, modifiers and switched rules.

## Triggers

counted = { $counted ->
    [turn] en un turno
    [run] , contando entre combates
   *[other] {""}
}
trigger-plain = { $occasion } { counted }, { $effects } { limit }
trigger-if = { $occasion }, si { $condition }, { $effects } { limit }
trigger-while = { $occasion } { counted } mientras { $condition }, { $effects } { limit }

nth-time = cada { $every }.ª vez que
each = { $every ->
    [1] cada
   *[other] cada { $every }.ª
}
when = { $every ->
    [1] cuando
   *[other] { nth-time }
}
moment-combat-start = { $every ->
    [1] al empezar el combate
   *[other] cada { $every } combates, al empezar
}
moment-turn-start = { $every ->
    [1] al empezar { users } turno
   *[other] cada { $every } turnos, al empezar
}
moment-turn-end = { $every ->
    [1] al acabar { users } turno
   *[other] cada { $every } turnos, al acabar
}
moment-card-played = tras { each } { $sort }
moment-kind-played = tras { each } { $sort }
moment-first-card = si abres el turno con { $card }
moment-later-card = tras cada carta que siga a las { $count } primeras del turno
moment-this-card = esta carta
moment-combat-end = { $every ->
    [1] al ganar
   *[other] { nth-time } ganas
} un combate
moment-card-drawn = { $every ->
    [1] al robar
   *[other] { nth-time } robas
} { $card }
moment-card-exhausted = { $every ->
    [1] al agotarse
   *[other] { nth-time } se agota
} { $card }
moment-card-discarded = { when } un efecto descarta { $card }
moment-reshuffle = { $every ->
    [1] al rebarajar
   *[other] { nth-time } rebarajas
}
moment-hand-empty = { $every ->
    [1] al jugar
   *[other] { nth-time } juegas
} la última carta de tu mano
moment-draught-drunk = { $every ->
    [1] al usar
   *[other] { nth-time } usas
} un brebaje
moment-attacked = { $every ->
    [1] al recibir
   *[other] { nth-time } recibe{ agree }
} un ataque
moment-hurt = { $every ->
    [1] al perder
   *[other] { nth-time } pierde{ agree }
} vida
moment-healed = { $every ->
    [1] al recuperar
   *[other] { nth-time } recupera{ agree }
} vida
moment-block-gained = { $every ->
    [1] al ganar
   *[other] { nth-time } gana{ agree }
} { -block }
moment-block-broken = { when } un golpe rompe { users } { -block }
moment-any-status = un estado
moment-status-gained = { $every ->
    [1] al recibir
   *[other] { nth-time } recibe{ agree }
} { $status }
moment-status-applied = { $every ->
    [1] al aplicar
   *[other] { nth-time } aplica{ agree }
} { $status } a un enemigo
moment-moved = { $every ->
    [1] al mover{ reflexive }
   *[other] { nth-time } { reflexive } mueve{ agree }
}
moment-pushed-into = { when } { reflexive } estrella{ agree } contra esto por un { KEYWORD("PUSH", "empujón") }
moment-collision = { $every ->
    [1] al causar
   *[other] { nth-time } causa{ agree }
} un { KEYWORD("PUSH", "choque") }
moment-shoved = { $every ->
    [1] al lograr
   *[other] { nth-time } logra{ agree }
} { KEYWORD("PUSH", "empujar") } o { KEYWORD("PULL", "atraer") }
moment-entered-light = { $every ->
    [1] al quedar
   *[other] { nth-time } queda{ agree }
} { in-light }
moment-entered-dark = { $every ->
    [1] al quedar
   *[other] { nth-time } queda{ agree }
} { -unlit }
moment-flare = { $every ->
    [1] al { KEYWORD("FLARE", "avivar") }
   *[other] { nth-time } { KEYWORD("FLARE", "avivas") }
}
moment-flame-spent = { $every ->
    [1] al { KEYWORD("SPEND", "gastar") }
   *[other] { nth-time } { KEYWORD("SPEND", "gastas") }
} { -flame }
moment-struck = { $every ->
    [1] al acertar
   *[other] { nth-time } acierta{ agree }
} un ataque en tablero
moment-countered = { $every ->
    [1] al acertar
   *[other] { nth-time } acierta{ agree }
} un contraataque en tablero
moment-kill = { $every ->
    [1] al matar
   *[other] { nth-time } mata{ agree }
} a un enemigo
moment-dying = { when } va{ agree } a morir
moment-death = al morir
moment-ally-death = { $every ->
    [1] al caer
   *[other] { nth-time } cae
} un aliado
moment-enemy-death = { $every ->
    [1] al caer
   *[other] { nth-time } cae
} un enemigo

## Modifiers. They state how things are, so they take the indicative.

modifier-if = si { $condition }, { $change }
size = { $kind ->
    [points] { $size ->
        [1] N
       *[other] { $size }N
    }
    [percent] { $size }%
   *[other] { $size }
}
change = { $kind ->
    [cap] como mucho { $size }
    [percent] un { size } { way }
   *[other] { size } { way }
}
# These two stand either side of a thing that is counted: "1 carta más", "como mucho 5 cartas".
so-many = { $kind ->
    [cap] como mucho { $size }
    [percent] un { size } { way } de
   *[other] { size }
}
more = { $kind ->
    [cap] {""}
    [percent] {""}
   *[other] { way }
}
signed = { $kind ->
    [cap] como mucho { $size }
   *[other] { $way ->
        [less] −{ size }
       *[more] +{ size }
    }
}
from-cards = { $filtered ->
    [yes] de { $cards }
   *[no] {""}
}
with-cards = { $filtered ->
    [yes] con { $cards }
   *[no] {""}
}
potency = { $kind ->
    [cap] es como mucho del { $size }%
    [percent] { rises } un { size }
   *[other] { rises } { size } puntos
}
rises = { $way ->
    [less] baja
   *[more] sube
}
stat-damage-dealt = { $filtered ->
    [yes] las { $cards } infligen
   *[no] inflige{ agree }
} { change } de daño normal por golpe
stat-damage-taken = recibe{ agree } { change } de daño normal por golpe { from-cards }
stat-damage-after-block = pierde{ agree } { change } de vida por cada golpe normal { from-cards } que pase
stat-block-gained = al ganar { -block } { with-cards }, gana{ agree } { change }
stat-armour-gained = al ganar { -armour } { with-cards }, gana{ agree } { change }
stat-healing = al curar{ reflexive }, recupera{ agree } { change } de vida
stat-gained = al recibir { $status }, recibe{ agree } { change }
stat-applied = al aplicar { $status }, aplica{ agree } { change }
stat-potency = { users } multiplicador de { $status } { potency }
stat-enemy-potency = el multiplicador de { $status } de { users }s enemigos { potency }
stat-energy = empiezas cada turno con { change } de energía
stat-draw = robas { so-many } carta{ plural } { more } cada turno
stat-hand-size = en tu mano cabe{ plural-verb } { so-many } carta{ plural } { more }
stat-cost = las { $cards } cuestan { change }
stat-atk = { signed } ATQ
stat-def = { signed } DEF
stat-hit = { signed } Tino
stat-eva = { signed } Eva
stat-spd = { signed } VEL
stat-move = { signed } Mov
stat-range = { signed } Alcance
stat-radius = el farol tiene { change } de radio
stat-flare-cost = una { -flare } { $count ->
    [0] es gratis
   *[other] cuesta { change } de { -flame }
}
stat-collision-damage = { users }s { KEYWORD("PUSH", "choques") } infligen { change } de daño por casilla restante
stat-prices = en las tiendas todo cuesta { change }
stat-gold-gained = al ganar oro, ganas { change }
stat-cards-offered = las recompensas ofrecen { so-many } carta{ plural } { more }
stat-draught-slots = puedes llevar { so-many } brebaje{ plural } { more }

## Switched rules

rule-keep-block = conserva{ agree } { users } { -block } entre turnos
rule-keep-hand = conservas tu mano entre turnos
rule-keep-energy = conservas la energía sin gastar entre turnos
rule-no-draw = los efectos no roban cartas
rule-no-block = no puede{ agree } ganar { -block }
rule-immune = { $user ->
    [it] es
   *[you] eres
} inmune a { $status }
rule-most-cards = puedes jugar como mucho { $count } carta{ plural } por turno
rule-next-twice = { $count ->
    [one] tu próxima { $cards } se juega
   *[other] tus próximas { $count } { $cards } se juegan
} dos veces
rule-next-n-twice = tus próximas N { $cards } se juegan dos veces
rule-first-twice = tu primera { $cards } de cada turno se juega dos veces
rule-exhausts = las { $cards } se { KEYWORD("EXHAUST", "agotan") } al jugarlas
rule-play-unplayable = las { $cards } injugables se pueden jugar gratis, y se { KEYWORD("EXHAUST", "agotan") }
rule-no-rest = no puedes descansar en los campamentos
rule-no-upgrade = no puedes mejorar cartas en los campamentos
rule-no-gold = no puedes ganar oro
rule-guarded = quien dio esto recibe los golpes normales dirigidos a quien lo lleva (en tablero, solo si está a su lado)
rule-passes-foes = puede{ agree } pasar a través de enemigos
rule-moves-again = puede{ agree } volver a mover{ reflexive } tras actuar
rule-strikes-first = siempre golpea{ agree } primero
rule-strikes-twice = siempre golpea{ agree } dos veces
rule-uncountered = { users }s ataques no admiten contraataque
rule-heavy = cuenta{ agree } como { KEYWORD("HEAVY", "Pesado") }
rule-ignores-dark = ignora{ agree } la oscuridad

## Enemies, units and terrain

move-idle = nada
move-attack = ataca
move-when = solo si { $condition }
move-close = { KEYWORD("CLOSE_BLOW", "Golpe cercano") }
move-wind-up = { KEYWORD("WIND_UP", "Preparado") } sobre { $swath ->
    [line] una línea de cuatro casillas
    [sweep] las tres casillas de delante
    [ring] las ocho casillas de alrededor
   *[cross] una cruz de cinco casillas
}
unit-obstacle = un obstáculo: nunca actúa, corta el paso y no hace falta vencerlo
unit-seeks = { $chest ->
    [yes] va a un cofre, lo vacía y huye
   *[no] va a apagar los braseros encendidos antes de luchar
}
unit-aura = cada { $enemies ->
    [yes] enemigo
   *[no] aliado
} a su lado tiene esto: { $rules }
unit-ability = { $name }, en vez de atacar: { $rules }
ability-range = alcance { $range }
ability-uses = { so-often }
terrain-rule = para una unidad aquí: { $rule }
terrain-cost = a las unidades con la etiqueta { $tag }, entrar les cuesta { $count } de Mov
ground-blocks = corta el paso y detiene un { KEYWORD("PUSH", "empujón") }
ground-light = todo a 2 pasos o menos queda { -lit }
ground-once = desaparece cuando alguien entra
ground-cost = entrar cuesta { $count } de Mov
