### Whatever speaks of the device in use. $device is mouse, touch, keyboard or pad.

# Both are followed by a noun, since a joined pronoun would change the verb's spelling.
choose-it = { $device ->
    [touch] Toca
    [keyboard] Elige
    [pad] Elige
   *[mouse] Pulsa
}
look-at-it = { $device ->
    [touch] Mantén el dedo en
    [keyboard] Pon el foco en
    [pad] Pon el foco en
   *[mouse] Señala
}

## The first run's hints. $confirm and $next_card name a key or a button.

hint-route = Sube hasta el jefe por cualquier camino. { look-at-it } una parada, o lo que sea, para saber qué es.
hint-play-card = { $device ->
    [touch] Toca una carta para ampliarla y luego su objetivo, o arrástrala hasta él.
    [keyboard] Pulsa el número de una carta, ve a su objetivo con las flechas y pulsa { $confirm }.
    [pad] Recorre tus cartas con { $next_card }. Pulsa { $confirm } en una, y luego en su objetivo.
   *[mouse] Arrastra una carta a su objetivo, o haz clic en ella y luego en él.
} Cada una cuesta la energía de su esquina.
hint-intent = Cada enemigo muestra su próxima acción. El número es justo el daño que hará, y el { -block } lo absorbe.
hint-end-turn = Sin energía. La nota junto a Fin de turno dice qué te costará terminarlo, y Deshacer recupera una carta.
hint-statuses = Los iconos bajo la barra de vida son estados. { look-at-it } uno para ver su regla y cuánto dura.
hint-reward = Toma una carta solo si le va bien a tu mazo. Cuantas menos tomes, antes volverán las buenas.
hint-orders = { choose-it } una unidad tuya, y luego una casilla azul para moverla o un enemigo para atacar. Verás el pronóstico antes de golpear. { $device ->
    [touch] Arrastra el tablero para ver más, y pellizca para el zoom.
   *[mouse] {""}
}
hint-danger = { look-at-it } una casilla, con una unidad elegida, para ver qué podría pasarle allí. Los compañeros que caen solo quedan heridos.
hint-field-cards = Tus cartas llegan a toda casilla iluminada. Nunca fallan e ignoran la DEF, y puedes dar { -block } a un aliado.
hint-flame = Cada paso quema Llama. Con mucha, tus enemigos no se amparan en la oscuridad; con poca, la recompensa es mejor.
hint-flare = Avivar gasta Llama en una Llamarada: tu próxima carta ocurre dos veces. Si la segunda pasada mata, la Llama vuelve.
hint-dark = Tu farol no alcanza a este enemigo, así que está Envalentonado y pega más. Ilumínalo con más Llama, o atráelo.
hint-burn = Si ninguna carta merece un sitio en tu mazo, quema la recompensa por Llama.
hint-plans = La marca sobre cada enemigo dice a quién golpeará, y cuánto. Fuera de la luz de tu farol, pegan más.
hint-brazier = Una unidad junto a un brasero puede encenderlo en vez de atacar. { choose-it } la unidad, y luego el brasero.
hint-wind-up = Un golpe preparado cae el próximo turno sobre quien esté en sus casillas. Sal de ellas, o empuja allí a un enemigo.
hint-arrival = El próximo turno llega un enemigo a cada marca violeta. Ponerse encima lo retrasa, y duele.
hint-perk = Alguien ha ganado un talento. Elígelo en Compañía, cuando quieras.
hint-camp = Elige una sola cosa que hacer en cada campamento. Al acabar un acto recuperas toda la vida.

## How to do things

how-to-drink = { choose-it } el brebaje, y luego su objetivo.
how-to-pour-out = Se usa en combate. { choose-it } el brebaje para tirarlo.
how-to-browse = { choose-it } la pila para revisarla
how-to-flare = { choose-it } el botón y juega una carta
how-to-use-ability = En vez de atacar. { choose-it } el botón, y luego su objetivo
how-to-seed = La misma semilla y las mismas decisiones dan la misma partida. { choose-it } el botón para abrir un teclado{ $device ->
    [touch] .
    [pad] .
   *[mouse] , o escribe cifras.
}
how-to-upgrade = { $device ->
    [touch] Cada una se ve tal como quedará
   *[mouse] { look-at-it } una carta para ver cómo queda
}
how-to-play = { $device ->
    [touch]
        Toca una carta y luego su objetivo, o arrástrala hasta él. Tócala de nuevo para devolverla.
        Mantén el dedo en algo para saber qué es, o en un objetivo para ver qué pasaría.
        Arrastra un tablero para moverlo, y pellizca para el zoom.
    [keyboard]
        Mueve el foco con las flechas y pulsa { $confirm } para actuar. { $back } devuelve o cancela.
        Toma una carta con su número. Lo que tiene el foco se explica solo.
    [pad]
        Mueve el foco con la cruceta o la palanca izquierda y pulsa { $confirm } para actuar. { $back } devuelve o cancela.
        { $next_card } recorre tus cartas. Lo que tiene el foco se explica solo.
   *[mouse]
        Arrastra una carta a su objetivo, o haz clic en ella y luego en él. El clic derecho devuelve o cancela.
        Señala cualquier cosa para saber qué es.
        Arrastra un tablero para moverlo, y gira la rueda para el zoom.
}

## Keys and buttons

key-name = { $key ->
    [escape] Esc
    [enter] Intro
    [space] Espacio
    [tab] Tab
    [backtab] Mayús+Tab
    [left] Izq.
    [right] Der.
    [up] Arriba
    [down] Abajo
    [pageup] Re Pág
    [pagedown] Av Pág
    [backspace] Retroceso
   *[f5] F5
}
pad-name = { $button ->
    [a] A
    [b] B
    [x] X
    [y] Y
    [lb] LB
    [rb] RB
    [lt] LT
    [rt] RT
    [select] Select
    [start] Start
    [ls] LS
    [rs] RS
    [up] Arriba
    [down] Abajo
    [left] Izq.
   *[right] Der.
}
shortcut-slot = Carta u opción { $place }
shortcut-name = { $shortcut ->
    [confirm] Activar el foco
    [back] Volver o cancelar
    [up] Foco arriba
    [down] Foco abajo
    [left] Foco a la izq.
    [right] Foco a la der.
    [next] Foco siguiente
    [previous] Foco anterior
    [next_card] Otra carta
    [previous_card] Carta anterior
    [page_up] Subir página
    [page_down] Bajar página
    [menu] Menú
    [deck] Mazo
    [map] Mapa
    [log] Diario
    [company] Compañía
    [end_turn] Fin de turno
    [flare] Avivar
    [undo] Deshacer
    [next_unit] Otra unidad
    [wait] Esperar
    [danger] Ver peligro
    [ability] Habilidad
    [zoom_in] Acercar
    [zoom_out] Alejar
    [fight] Luchar (pronóstico)
    [burn] Quemar recompensa
    [yes] Responder sí
    [no] Responder no
    [workshop] Taller, con un mod o un escenario
   *[restart] Releer los archivos
}

## For a screen reader

reader-region = { $region ->
    [notices] Avisos
    [hand] Mano
    [controls] Controles
    [board] Tablero
    [bar] Barra superior
    [belt] Pertenencias
   *[scene] Escena
}
reader-scene = { $scene ->
    [Menu] Menú principal
    [NewRun] Nueva partida
    [Map] Mapa
    [Battle] Batalla
    [Skirmish] Escaramuza
    [Event] Suceso
    [Shop] Tienda
    [Reward] Recompensa
    [Treasure] Tesoro
    [Camp] Campamento
   *[RunEnd] Fin de la partida
}
reader-node = { $kind }, etapa { $floor }, columna { $column }{ $state ->
    [here] , estás aquí
    [visited] , ya pasaste por aquí
    [closed] , fuera de alcance
   *[ahead] {""}
}{ $count ->
    [0] {""}
    [one] , lleva a la columna { $exits }
   *[other] , lleva a las columnas { $exits }
}
reader-unit = { $name }, { $standing ->
    [foe] enemigo
    [selected] unidad elegida
    [ready] puede actuar
   *[spent] ya actuó
}, vida: { $hp } de { $most }
reader-binding = { $action }, { $device ->
    [pad] botón del mando
   *[keyboard] tecla
}: { $is_bound ->
    [true] { $bound }
   *[false] sin asignar
}
