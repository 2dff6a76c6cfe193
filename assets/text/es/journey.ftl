### What happens between fights: gains, prices, needs, items on the road, and difficulties.

## Gains

gains = { $loss ->
    [yes] pierde
   *[no] gana
}
copies = { $count ->
    [one] {""}
   *[other] × { $count }
}
some-cards = { $count ->
    [one] una carta
   *[other] { $count } cartas
}
gain-health = { $loss ->
    [yes] pierde
   *[no] recupera
} { $amount } de vida
gain-max-health = { gains } { $amount } de vida máxima
gain-gold = { gains } { $amount } de oro
gain-flame = { gains } { $amount } de { -flame }
gain-card = gana la carta { $card } { copies }
gain-item = { $kind ->
    [curse] maldición:
   *[other] obtén
} { $item } { copies }
gain-companion = { $unit } se une a ti
gain-random = { $lot ->
    [curse] recibe
   *[other] gana
} { $count ->
    [one] { $lot ->
        [rare_card] una carta rara
        [keepsake] un recuerdo
        [draught] un brebaje
        [curse] una maldición
        [twist] un giro
       *[card] una carta
    }
   *[other] { $count } { $lot ->
        [rare_card] cartas raras
        [keepsake] recuerdos
        [draught] brebajes
        [curse] maldiciones
        [twist] giros
       *[card] cartas
    }
} al azar
gain-random-companion = { $count ->
    [one] se te une un compañero
   *[other] se te unen { $count } compañeros
}
gain-remove = elimina { some-cards }
gain-upgrade = mejora { some-cards }
gain-copy = copia { some-cards }
gain-transform = transforma { some-cards } a tu elección
gain-lift-curse = { $count ->
    [one] rompe tu maldición más antigua
   *[other] rompe tus { $count } maldiciones más antiguas
}
gain-mark = se recordará: { $mark }

## Prices, needs and fights

noun-health = { $amount } de vida
noun-max-health = { $amount } de vida máxima
noun-gold = { $amount } de oro
noun-flame = { $amount } de { -flame }
need-level = la Llama { level }
noun-item = { $kind ->
    [draught] un brebaje
    [curse] una maldición
   *[keepsake] un recuerdo
}
need-any-companion = un compañero sin heridas
need-mark = { $mark }
price-card = { $card } de tu mazo
price-whole = Cuesta { $parts }
fight-battle = lucha contra { $enemies }
fight-enemies = { $enemy } { copies }
fight-skirmish = libra una escaramuza
fight-prize = (si vences, { $gains })

## Items

item-on-pickup = al obtenerlo, { $gains }
item-on-setting-out = al partir, { $gains }
item-after-fight = tras cada combate, { $gains }
item-journey = { $occasion }, { $gains } { limit }
item-camp = los campamentos ofrecen también «{ $label }»: { $gains } { limit }
milestone-travel = a cada paso por el mapa
milestone-enter = al llegar a { $node ->
    [elite] un combate de élite
    [skirmish] una escaramuza
    [event] un suceso
    [shop] una tienda
    [camp] un campamento
    [treasure] un tesoro
    [boss] un jefe
   *[battle] una batalla normal
}
milestone-rest = al descansar en un campamento
milestone-purchase = tras cada compra
milestone-card-gained = al añadir { $card } a tu mazo
milestone-card-removed = al eliminar { $card } de tu mazo
milestone-card-upgraded = al mejorar { $card } de tu mazo
milestone-new-act = al empezar cada nuevo acto
milestone-reward-burnt = al quemar una recompensa

## Difficulties

difficulty-enemies = { $fight ->
    [battle] los enemigos normales
    [elite] los enemigos de élite
    [boss] los jefes
    [skirmish] los enemigos de escaramuza
   *[any] los enemigos
}
difficulty-enemy-health = { $enemies } empiezan con un { $size }% { way } de vida
difficulty-enemy-status = { $enemies } empiezan con { $status }
difficulty-camps = los campamentos curan un { $percent }%
difficulty-health = tienes { $size } { way } de vida
difficulty-item = llevas { $item }
