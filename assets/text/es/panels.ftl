### The panels that open over any scene.

## Company

company-each-chooses = Cada cual elige uno de dos talentos en el rango { $first }, y otro en el { $second }.
word-company = Compañía
company-rank-wounded = Rango { $rank } de { $top }, con heridas
company-rank = Rango { $rank } de { $top }
company-gains-rank = Sube de rango por cada escaramuza y jefe que supera
company-chosen =
    { $title }, talento elegido
    { $text }

## Compendium

compendium-cards = Cartas
compendium-items = Objetos
compendium-enemies = Enemigos
compendium-units = Unidades
compendium-compendium = Compendio
compendium-companions-cards = Cartas de compañeros, y otras que se reciben
compendium-any-hero = Todo héroe
compendium-keepsakes-from-bosses = Recuerdos de jefes
compendium-elites = { $act }: élites
compendium-bosses = { $act }: jefes
compendium-summoned-practice = Invocados, o de práctica
compendium-keywords = Términos
compendium-perks = Talentos
compendium-borne-enemies = De los enemigos en dificultades altas
compendium-statuses = Estados
compendium-heroes-companions = Héroes y compañeros
compendium-foes = Enemigos
compendium-obstacles = Obstáculos
compendium-always = Siempre
compendium-once = (una vez)
compendium-moves = Acciones
compendium-from-health = Desde el { $below }% de vida
compendium-order = En este orden
compendium-order-from = En este orden, empezando al azar
compendium-random-never = Al azar, nunca dos veces seguidas
compendium-first-these-can = La primera de estas que pueda

## Controls

controls-cannot-go-without = Eso ya es de «{ $action }», que no puede quedarse sin nada.
controls-nothing-been-changed = No se ha cambiado nada.
word-controls = Controles
controls-each-action = Cada acción tiene una tecla y un botón del mando. Elige uno para cambiarlo.
controls-reset = Reponer
controls-press-gamepads = Pulsa el botón del mando que quieras. Si otra acción lo tiene, se los intercambian.
controls-press-key = Pulsa la tecla que quieras. Si otra acción la tiene, se las intercambian.

## History

word-deck = Mazo
history-items = Objetos
history-no-run = Aún no ha terminado ninguna partida.
history-killed = Cayó ante { $cause }
word-defeat = Derrota
word-abandoned = Abandonada
history-act-floor = { $hero } · Acto { $act }, etapa { $floor }
history-seed = Semilla { $seed }
history-difficulty = Dificultad { $level }

## Import

word-import = Importar

## Mods

workshop-title = Taller
workshop-help = Escribe para buscar y elige algo que probar. Va a un combate de prueba, nunca a tu partida. Un recuerdo, un enemigo o un tablero reinician ese combate.
workshop-heading = { $kind ->
    [card] Cartas
    [item] Objetos
    [enemy] Enemigos
   *[board] Tableros
} ({ $shown } de { $count })

mods-put-mods = Suelta el zip de un mod en esta ventana, o pon su carpeta en { $folder }. Si dos cambian lo mismo, gana el de más abajo.
mods-drop-a-zip = Elige el zip de un mod, o suéltalo en esta página. Si dos cambian lo mismo, gana el de más abajo.
mods-install-a-zip = Instalar un zip
mods-install = Instalar
mods-zips-in = { $count ->
    [0] No hay ningún zip en { $folder }.
   *[other] Estos son los zips de { $folder }.
} Pon uno allí y aparecerá en la lista.
mods-installed = { $name } está instalado y activado.
mods-refused =
    No se ha instalado { $name }.
    { $cause }
mods-not-stored = El navegador no ha podido guardar el mod ({ $cause }), así que solo durará hasta que cierres esta página.
mods-folder-in-the-way = ya hay una carpeta de mod con ese nombre
mods-by = De { $author }
mods-needs = Necesita { $mods }
mods-remove = Quitar
mods-remove-it = ¿Quitar el mod?
mods-removing = Se borra la copia que tiene el juego de { $name }. Una partida que lo necesite se conserva hasta que vuelvas a instalarlo.
mods-removed = Se ha quitado { $name }.
mods-not-removed = No se ha podido quitar { $name }: { $cause }
mods-no-data = No hay carpeta de datos donde guardar mods.
mods-mods = Mods
word-on = Sí
word-off = No

## Pause

pause-nothing-here-saved = Aquí no se guarda nada
pause-abandon-run = Abandonar
pause-resume = Reanudar
word-menu = Menú

## Settings

language-name = Español
settings-language = Idioma
settings-music = Música
settings-effects = Efectos
settings-normal = Normal
settings-fast = Veloz
settings-instant = Inmediata
settings-animation-speed = Animación
settings-reduced-motion = Menos movimiento
settings-full-screen = Pantalla entera
settings-larger-text = Texto grande
settings-hints = Pistas
settings-keys-gamepad = Teclas y mando
settings-data = Tus datos
settings-run-settings = Tu partida, ajustes e historial en un archivo, como copia o para otro dispositivo.
settings-quieter = bajar
settings-off = Ya está en silencio.
settings-louder = subir
settings-loudest = Ya está al máximo.
settings-of = { $setting }: { $level } de { $most }

## Host

host-run-progress = la partida en curso usa algo que ya no existe: { $cause }

## Notices

notices-not-saved = No se guardó, pero puedes seguir jugando. { $cause }
notices-unused = { $warning }{ $others ->
    [0] {""}
   *[other] {" "}({ $others } más en la página Mods)
}
notices-these-files = Estos archivos no se cargaron. El juego sigue como estaba hasta que se corrijan.

## Panel. $cards is a count such as "1 carta", so nothing agrees with it.

panel-deck = Tu mazo
panel-no-order = { $cards }, sin orden: cada robo es al azar
panel-first-top-rest = { $cards }: la primera está encima, y el resto, sin orden
panel-first-top = { $cards }: las { $known } primeras están encima, en este orden, y el resto, sin orden
panel-drawn-again = { $cards }, que robarás de nuevo al vaciarse la pila de robo
panel-gone-until = { $cards }, fuera hasta que acabe el combate
panel-abandon-run = ¿Abandonar la partida?
panel-ends-here-kept = Termina aquí. Apartadas, en el menú principal, conserva las tres últimas que abandones.
panel-ends-here = Termina aquí, y no podrás continuarla.
panel-abandon = Abandonar
panel-start-new-run = ¿Empezar otra partida?
panel-starting-abandons = Al empezarla abandonas la partida en curso. Apartadas conserva las tres últimas que abandones.
panel-quit-without-saving = ¿Salir sin guardar?
panel-latest-moves = Tus últimas jugadas no se pudieron guardar. Puedes exportarlas en Ajustes.
panel-quit = Salir
panel-some-units =
    Tienes unidades que aún no han actuado:
    { $names }.
panel-end-turn = ¿Terminar el turno?
panel-pouring-out = Verter { $item } deja libre su hueco.
panel-throw-away = ¿Tirarlo?

## Pickers

pickers-pick-began = Esta elección empezó antes de cargar la partida, así que hay que hacerla.
pickers-after-draw = Tras un robo o una tirada, hay que elegir.
pickers-up-more-pick = Elige hasta { $left } más
pickers-more-pick = Elige { $left } más
pickers-give-up = Elige qué ceder
pickers-price-choice = Es el precio de tu decisión
pickers-just-joined = Acaba de unirse
pickers-rank-wounded = Rango { $rank }, con heridas
pickers-who-leaves-company = ¿Quién deja la compañía?
pickers-room-three-companions = Hay sitio para tres compañeros.
pickers-upgrade-card = Mejorar una carta
pickers-remove-card = Eliminar una carta
pickers-leaves-deck = Sale de tu mazo para el resto de la partida
pickers-copy-card = Copiar una carta
pickers-second-joins-deck = Otra igual se une a tu mazo
pickers-transform-card = Transformar una carta
pickers-becomes-another = Se convierte en otra, al azar
