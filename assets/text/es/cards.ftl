### A card's own words, and cards as things that effects work on.

card-unplayable = { KEYWORD("UNPLAYABLE", "Injugable") }
card-innate = { KEYWORD("INNATE", "Innata") }
card-retain = { KEYWORD("RETAIN", "Retener") }
card-fleeting = { KEYWORD("FLEETING", "Fugaz") }
card-exhaust = { KEYWORD("EXHAUST", "Agotar") }
card-reach = en tablero, alcance { $count }
card-needs = solo si { $condition }
card-refused = solo se puede jugar si { $condition }
card-held = si acabas el turno con ella en mano, { $effects }
card-tally = { $noun }: { $count }
tag-list = etiqueta{ plural }: { $tags }

## Which cards

# Always feminine.
cards-sort =
    carta{ plural } { $kind ->
        [named] { $card }
        [attack] de ataque
        [skill] de destreza
        [power] de poder
        [junk] de lastre
       *[any] {""}
    } { $tag } { $upgraded ->
        [yes] mejorada{ plural }
        [no] sin mejorar
       *[any] {""}
    } { $cost ->
        [energy] de coste { $energy }
        [x] de coste X
        [unplayable] injugable{ plural }
       *[any] {""}
    }
cards-source = { $from ->
    [draw] tu pila de robo
    [discard] tu pila de descarte
    [exhaust] tu pila de { KEYWORD("EXHAUST", "agotadas") }
    [top] la primera carta de tu pila de robo
    [this] esta carta
    [that] esa carta
    [last] la última carta jugada
   *[hand] tu mano
}
cards-pile = { $into ->
    [draw] tu pila de robo
    [top] tu pila de robo
    [discard] tu pila de descarte
    [exhaust] tu pila de { KEYWORD("EXHAUST", "agotadas") }
   *[hand] tu mano
}
cards-destination = { $into ->
    [top] sobre { cards-pile }
    [discard] a tu descarte
   *[other] a { cards-pile }
}
cards-into = { $into ->
    [same] {""}
    [top] sobre { cards-pile }
   *[other] en { cards-pile }
}
cards-single = { cards-source } { $open ->
    [no] (si es { $sort })
   *[yes] {""}
} { $pick ->
    [up_to] (si quieres)
   *[other] {""}
}
cards-top = las { $depth } primeras cartas de tu pila de robo
cards-whole-pile = { $taken ->
    [in] las cartas de { cards-source }
   *[other] { cards-source }
}
cards-picked = { $pick ->
    [all] todas las { $sort }
    [up_to] hasta { $amount } { $sort }
    [random] { $amount } { $sort } al azar
   *[exactly] { $amount } { $sort }
} { cards-place }
cards-place = { $from ->
    [top] de las { $depth } primeras de tu pila de robo
   *[other] { $taken ->
        [unsaid] { $pick ->
            [all] de tu mano
           *[other] {""}
        }
       *[other] de { cards-source }
    }
}

## What is done with them

cards-discard = descarta{ you } { $cards } { $scaling }
cards-exhaust = { $user ->
    [it] { KEYWORD("EXHAUST", "agotas") }
   *[you] { -exhaust }
} { $cards } { $scaling }
cards-move = { $into ->
    [draw] baraja{ you }
   *[other] { $user ->
        [it] pones
       *[you] pon
    }
} { $cards } { cards-into } { $scaling }
cards-copy = copia{ you } { $cards } { $scaling } { cards-into } { $times }
cards-upgrade = mejora{ you } { $cards } este combate { $scaling }
cards-transform = convierte { $cards } en { $card } por este combate { $scaling }
cards-transform-randomly = convierte { $cards } en otra{ plural } al azar por este combate { $scaling }
cards-play = juega{ you } gratis { $cards } { $scaling }
cards-change-cost = { $cards } cuesta{ plural-verb } { $energy } { $way ->
    [set] {""}
   *[other] { way }
} { $period ->
    [turn] este turno
   *[other] este combate
} { $scaling }
cards-handled = { $handled ->
    [drawn] robada
    [added] añadida
    [discarded] descartada
    [exhausted] agotada
    [copied] copiada
    [upgraded] mejorada
    [changed] cambiada
    [played] jugada
   *[moved] movida
}{ plural }
