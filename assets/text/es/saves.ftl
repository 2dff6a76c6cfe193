### Saves, kept runs, and what goes wrong with files.

## Kept

kept-run-another = Aquí se conserva toda partida que otra reemplaza, y las tres últimas que abandonaste. Al recuperar una, se aparta la que esté en curso.
kept-no-run = No hay partidas apartadas.
kept-played = Jugada con { $mods }
kept-saved-run = Tu partida guardada
kept-set-aside = Apartada
kept-bring-back = Recuperar
kept-play-without = Jugar sin eso
kept-cannot-brought = Después no podrás recuperarla.
kept-delete-run = ¿Borrar la partida?
word-delete = Borrar
kept-run-ended-elsewhere = La partida acabó en otro sitio
kept-was-ended = Terminó en otra ventana o pestaña. Si sales, lo que llevas aquí queda en Apartadas.
kept-newer-save = Hay un guardado más nuevo
kept-another-window-tab = Otra ventana o pestaña guardó después que esta. La partida que dejes queda en Apartadas.
kept-another-window = Otra ventana o pestaña guardó después que esta, y su partida no ha terminado.
kept-open-newer = Abrir la nueva
kept-newer = Nueva
kept-here = Aquí
kept-play-here = Seguir aquí
word-main-menu = Ir al menú
kept-turn = { $node }, turno { $turn }
kept-reward = recompensa
kept-map = mapa
kept-act-floor = Acto { $act_number }, etapa { $floor } · { $doing }
kept-health-seed = Vida { $hp } / { $max_hp } · { $cards } · Semilla { $seed }
kept-enemy-no = Un enemigo ya no tiene la acción que mostraba
kept-card-no = Una carta ya no pide la elección que estaba abierta
kept-event-no-longer = El suceso ya no tiene la escena a la que habías llegado
kept-event-no = El suceso ya no tiene la opción que elegiste
kept-board-changed = El tablero ha cambiado
kept-encounter-starts-again = { $what }, así que el encuentro empieza de nuevo.

## Flaw. Each follows subjects of either gender, so none has an adjective.

flaw-damaged = tiene daños
flaw-damaged-cut-short = tiene daños: le falta el final
flaw-from-newer = es de una versión más nueva del juego
flaw-not-file = no es un archivo exportado por Wickward
flaw-needs-mod-not = necesita un mod que no está activado: { $mods }
flaw-uses-something-missing = usa algo que falta: { $cause }
flaw-cannot-read = no se puede leer ({ $cause })

## Start

start-bad-seed = Se ignora la semilla de la dirección: una semilla es un número entero de 0 a { $most }.
start-settings-file = El archivo de ajustes { $flaw }. Se ha conservado.
start-history-past = El historial de partidas { $flaw }. Se ha conservado.
start-game-stopped = La última vez, el juego se detuvo al cargar un mod, que ahora está desactivado: { $names }.

## Saving

saving-saved-run = Tu partida guardada { $flaw }. Se ha conservado.
saving-last-save = Falta el último guardado de tu partida.
saving-continue-goes = Continuar vuelve a la jugada anterior.
saving-kept-runs = En Apartadas puedes seguir sin el mod.
saving-run-was = Tu partida terminó en otra ventana o pestaña.
saving-it = Esta partida { $flaw }.

## Transfer

transfer-past-run = { $count } partida{ plural } pasada{ plural }
transfer-run = la partida
transfer-settings = los ajustes
transfer-nothing = nada
transfer-nothing-was-changed = { $name } { $cause }. No se cambió nada.
transfer-needs-mods = necesita mods que no se pueden cargar: { $mistakes }
transfer-holds-run-needs = contiene una partida que necesita un mod no instalado: { $mods }
transfer-holds-run = contiene una partida que { $flaw }
transfer-imported-run = Importado: { $contents }. La partida reemplazada está en Apartadas.
transfer-imported = Importado: { $contents }.
transfer-exported = Exportado a { $place }: { $contents }.
transfer-nothing-was-exported = No se exportó nada: { $cause }.
transfer-nothing-can-imported = No se puede importar nada: { $cause }.

## Why something could not be stored

trouble-too-many-kept = hay demasiados archivos conservados
trouble-busy = { $folder }: otra copia del juego está guardando ahí
trouble-no-folder = no hay carpeta de datos; indica una con --data-dir
trouble-stopped = se ha dejado de guardar
trouble-storage = El almacenamiento del navegador está { $is_full ->
    [true] lleno
   *[false] bloqueado
}.
notice-no-folder = Este usuario no tiene carpeta de datos, así que no se guarda nada. Indica una con --data-dir.
transfer-downloads = tus descargas
