### Counts, and the names of kinds of things, as the screens use them.

count-cards = { $count } carta{ plural }
count-turns = { $count } turno{ plural }
count-foes = { $count } enemigo{ plural }
count-braziers = { $count } brasero{ plural }
count-reinforcements = { $count } refuerzo{ plural }
count-stacks = { $count } carga{ plural }
count-more-turns = { $count } turno{ plural } más
card-kind = { $kind ->
    [Attack] Ataque
    [Skill] Destreza
    [Power] Poder
   *[Junk] Lastre
}
item-kind = { $kind ->
    [Keepsake] Recuerdo
    [Draught] Brebaje
    [Twist] Giro
   *[Curse] Maldición
}
item-kinds = { $kind ->
    [Keepsake] Recuerdos
    [Draught] Brebajes
    [Twist] Giros
   *[Curse] Maldiciones
}
node-kind = { $kind ->
    [battle] batalla
    [elite] élite
    [skirmish] escaramuza
    [event] suceso
    [shop] tienda
    [camp] campamento
    [treasure] tesoro
   *[boss] jefe
}
level-name = { level }
offer-state = { $state ->
    [available] disponible
    [unaffordable] falta oro
    [sold] vendido
   *[unavailable] no disponible
}

## What an aimed play would do

preview-in-all = { $in_all ->
    [true] {" "}en total
   *[false] {""}
}
preview-fate = { $fate ->
    [falls] {" "}y cae
    [may_fall] {" "}y puede caer
   *[stands] {""}
}
preview-loses = Pierde { $amount } de vida{ preview-in-all }{ preview-fate }
preview-heals = Recupera { $amount }{ preview-in-all }
preview-either = Recupera hasta { $heals }, o pierde hasta { $loses } de vida{ preview-fate }

## Sentences that depend on a number

forecast-absorbs = Primero absorbe con { $guards }
import-help = { $count ->
    [0] No hay ninguna exportación en { $folder }.
   *[other] Estas son las exportaciones de { $folder }.
} Pon una ahí y saldrá en la lista. Al importar se conservan la partida, los ajustes y el historial sustituidos.
