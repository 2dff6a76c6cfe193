# Between runs: the lost lantern, tonight's run, the history, records and the second look.

lantern-title = El farol perdido
lantern-about = Aquí lo dejó tu última derrota. Lo vela: { $guard }. Vence y llévate una carta o un recuerdo de aquella partida.
lantern-lies = { $placed ->
    [true] Yace en la etapa { $floor }
   *[false] Yace en el acto { $act }, cerca de la etapa { $floor }
}
lantern-take = Toma una carta o un recuerdo de la partida que lo dejó
lantern-left = Tu farol yace en el acto { $act }, etapa { $floor }. Tu próxima partida puede recuperar una de sus cartas o recuerdos.
lantern-waits = Un farol perdido yace en el acto { $act }, cerca de la etapa { $floor }. { $seeded ->
    [true] Con semilla fija no lo encontrarás.
   *[false] Esta partida puede recuperarlo.
}

tonight-title = Esta noche
tonight-about = { $date } · Semilla { $seed }. Mismo héroe, mapa y giros para todos hasta la medianoche UTC.
tonight-best = Tu récord de esta noche: { $score }
twists-title = Giros
twists-button = Giros{ $count ->
    [0] {""}
   *[other] : { $count }
}
twists-chosen = Cada uno tuerce las reglas de toda la partida. Elige cuantos quieras. { $count ->
    [0] Ninguno elegido.
   *[other] { $count } elegido{ plural }.
}
twists-none = Estos recursos no tienen giros.

share-copy = Copiar resumen
share-copied = Copiado: { $text }
share-daily = Wickward, noche del { $date }
share-reached = { $ending ->
    [Victory] Vio el alba
    [Defeat] Cayó en el acto { $act }, etapa { $floor }
   *[Abandoned] Paró en el acto { $act }, etapa { $floor }
}

history-runs = Partidas
history-totals = Totales
history-deeds = Hazañas
history-score = Puntos: { $score }
history-daily = Noche del { $date }
totals-runs = Partidas
totals-wins = Ganadas
totals-streak = Racha
totals-best-streak = Mejor racha
totals-best-score = Récord
totals-about-streak = Victorias seguidas. Perder o abandonar una partida corta la racha. Las partidas de cuando no había puntos cuentan para todo salvo el récord.

compendium-known = { $count ->
    [0] Aquí ninguna palabra empieza así.
   *[other] Hay { $count } · vistos: { $met } · con victoria: { $won }
}
compendium-met = Visto
compendium-won = Victoria
compendium-about-met = En una partida pasada se te ofreció, lo tuviste o le hiciste frente.
compendium-about-won = Ganaste una partida con esto, o lo venciste por el camino.
search-invite = { $device ->
    [mouse] Escribe y busca
    [keyboard] Escribe y busca
   *[other] Buscar
}
search-for = Buscar: { $text }
search-clear = Borrar la búsqueda
search-letters = ABCDEFGHIJKLMNÑOPQRSTUVWXYZ

word-open = Abrir
record-title = El registro
record-journey = Viaje
record-reached = Acto { $act }, etapa { $floor }
record-act = Acto { $number }{ $known ->
    [true] : { $name }
   *[false] {""}
}
record-floor = Etapa { $floor } · { $encounter }
record-on-the-road = En el camino
record-left-with = Vida { $hp } / { $most } · Llama { $flame }
record-about-chart = Una barra por etapa, al salir de ella. Una línea marca cada nuevo acto.
record-watch = Ver
record-again = Otra vez
record-copy-seed = Copiar semilla
record-save = Guardar archivo
record-open = Abrir registro
record-help = { $count ->
    [0] No hay registros en { $folder }.
   *[other] Estos son los registros de { $folder }.
} Pon uno allí y aparecerá en la lista. Abrirlo no cambia nada tuyo.
record-differs = Difiere
record-differs-note = Este encuentro ya no transcurre igual, porque el juego o un mod ha cambiado. Este es su resultado guardado.
record-some-differ = { $count ->
    [one] Un encuentro ya no transcurre igual, y muestra su resultado guardado.
   *[other] { $count } encuentros ya no transcurren igual, y muestran sus resultados guardados.
}
record-missing = Ya no hay en el juego: { $list }
record-no-hero = Su héroe no está en el juego.
record-no-moves = Terminó antes de su primera jugada.
record-awaited = Se está leyendo su registro.
record-before-records = Esta partida es de cuando no había registros, así que solo guardó esto.
record-too-old = Sus jugadas ya no se conservan. Solo pueden verse las diez últimas partidas, o menos si falta espacio.
record-flawed = Su registro { $flaw }.
record-refused = { $name } { $flaw }.
record-saved = Registro guardado en { $place }.
record-not-saved = No se guardó el registro: { $cause }.
record-none-to-open = No se puede abrir ningún registro: { $cause }.
flaw-not-record = no es el registro de una partida de Wickward

pick-passed = { $took ->
    [true] en vez de { $list }
   *[false] Dejaste pasar: { $list }
}
pick-alter = { $purpose ->
    [upgrade] Mejorar
    [remove] Eliminar
    [copy] Copiar
   *[transform] Transformar
} { $card }
pick-dismiss = Despedir a { $unit }
pick-part = Ceder { $item }
pick-heal = Curarse
pick-tend = Atender heridos
pick-oil = Un frasco de aceite
pick-burn = Quemar por Llama

move-on = { $what } sobre { $target }
move-flared = { $card } (avivada)
move-at-place = { $name } (puesto { $place })
move-place = el puesto { $place }
move-ground = el suelo
move-newcomer = un recién llegado
move-steps = { $count } { $way ->
    [left] a la izquierda
    [right] a la derecha
    [up] arriba
   *[down] abajo
}
move-walks = { $unit } va { $steps }
move-does = { $unit } { $deed }
move-walks-and = { $unit } va { $steps } y { $deed }
move-attacks = ataca a { $target }
move-uses = { $unit } usa { $ability } sobre { $target }
move-kindles = enciende un brasero
move-waits = { $unit } espera
move-picks = Elegir { $card }
move-answers = Elegir la opción { $number }
move-travels = A la etapa { $floor }: { $kind }
move-takes-nothing = No tomar nada más

watch-title = { $what ->
    [played] Como lo jugaste
    [better] La línea mejor
    [retry] Otro intento
   *[floor] Repetición · Acto { $act }, etapa { $floor }
}
watch-next = Sigue ({ $number } de { $count }): { $next }
watch-outcome = { $sure ->
    [true] Con esa línea
   *[false] Con esa línea y la suerte que tuviste,
} { $named ->
    [true] { $name }
   *[false] {""}
}{ $lost ->
    [0] { $named ->
        [true] {" "}no pierde
       *[false] no pierdes
    }
   *[other] { $named ->
        [true] {" "}pierde
       *[false] pierdes
    } { $lost } de
} vida.
watch-step = Paso
watch-play = Ver
watch-faster = Rápido
watch-pause = Pausa
watch-next-floor = Saltar
watch-try = Probar
watch-only = Esto es una repetición. Avanza con Paso o Ver.
watch-no-more = Por ahí no hay más.

look-title = Repaso
look-button = Repaso{ $count ->
    [0] {""}
   *[other] : { $count } turno{ plural }
}
look-button-working = Repaso… { $percent }%
look-working = Repasando la partida… { $percent }%
look-found = { $count ->
    [0] El repaso no halló ningún turno con una línea claramente mejor.
    [one] Hubo un turno con una línea mejor a tu alcance.
   *[other] Hubo { $count } turnos con una línea mejor a tu alcance.
}
look-unread = { $count ->
    [one] Un encuentro ya no transcurre igual, y se omitió.
   *[other] { $count } encuentros ya no transcurren igual, y se omitieron.
}
look-about = Cada turno se juzga por lo que podías ver entonces, nunca por los robos y tiradas que vinieron después.
look-you-played = Jugaste
look-better = Mejor
look-watch-played = Ver la tuya
look-watch-better = Ver la mejor
look-try = Reintentar
verdict-title = { $grade ->
    [best] Bien jugado
    [better] Mejor
   *[same] Aún no mejora
}
verdict-lost = Esta vez { $named ->
    [true] { $name }
   *[false] el turno
} { $lost ->
    [0] no { $named ->
        [true] perdió
       *[false] costó
    }
   *[other] { $named ->
        [true] perdió
       *[false] costó
    } { $lost } de
} vida.
verdict-before = Tu primera línea cuesta { $before }, y la mejor, { $best }.
verdict-play-on = Seguir

remark-title = Acto { $act }, etapa { $floor }, turno { $turn } · { $against }
remark-amount = { $sure ->
    [true] { $mean ->
        [0] 0
       *[other] { $mean }
    }
   *[false] { $mean } en promedio ({ $range })
}
remark-lost = { $who ->
    [company] { $sure ->
        [true] Aquí la compañía perdió { $amount } de vida.
       *[false] Aquí la compañía se exponía a perder vida: { $amount }.
    }
   *[hero] { $sure ->
        [true] Aquí perdiste { $amount } de vida.
       *[false] Aquí te exponías a perder vida: { $amount }.
    }
}
remark-loses = Esta otra línea cuesta { $amount }.
remark-fell = { $who ->
    [hero] { $sure ->
        [true] Aquí caíste.
       *[false] Tu riesgo de caer aquí: { $chance }.
    }
   *[friend] { $sure ->
        [true] Aquí cayó { $name }.
       *[false] Riesgo de que { $name } cayera aquí: { $chance }.
    }
}
remark-stands = Con esta otra línea, { $sure ->
    [true] { $who ->
        [hero] sobrevives.
       *[friend] { $name } sobrevive.
    }
   *[false] el riesgo es de { $chance }.
}
remark-about-percent = { $percent ->
    [0] menos del 5%
    [100] más del 95%
   *[other] cerca del { $percent }%
}
remark-only-end-turn = Solo Fin de turno
remark-midway = Ambas líneas empiezan a mitad del turno, justo tras un robo o una tirada.
remark-spends-flame = Cuesta { $sure ->
    [true] { $flame }
   *[false] hasta { $flame }
} de Llama que tú conservaste.
remark-spends-draughts = Gasta lo que tú conservaste: { $draughts }.
remark-endangers = Sube el riesgo de que { $name } caiga: de { $was } a { $now }.
remark-company = La compañía entera pierde { $now }, frente a { $was }.
remark-wins = { $sure ->
    [true] Gana el combate en el acto.
   *[false] Su probabilidad de ganar el combate en el acto es de { $chance }.
}
remark-kills = Derriba a { $count } más{ $sure ->
    [true] .
   *[false] , en promedio.
}
remark-deals = Quita al enemigo { $amount } { $way ->
    [less] menos
   *[more] más
} de vida{ $sure ->
    [true] .
   *[false] , en promedio.
}
remark-exact = Las cifras son exactas: cuentan todas las tiradas.
remark-sampled = Había demasiadas tiradas que contar, así que las cifras salen de { $count } simulaciones.
