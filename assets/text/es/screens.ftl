### The menus, the map, the top bar and the belt.

## Hints

hints-no-more-hints = No más pistas
hints-got = Ya veo

## Map

map-parting-gifts = Regalos de viaje
map-take-before = Toma uno antes del primer paso, o parte sin nada.

## Menu

menu-wickward = Wickward
menu-lantern-night = Un farol, y una noche que no quiere acabar
menu-no-run-progress = No hay ninguna partida en curso.
word-new-run = Nueva partida
end-another-run = Jugar otra
menu-compendium = Compendio
menu-past-runs = Partidas pasadas
menu-kept-runs = Apartadas
word-settings = Ajustes
menu-shop-preview = Ver tienda
menu-mods = Mods
menu-quit = Salir
menu-version-set = Versión { $version } · Letra Libertinus Serif, bajo la SIL Open Font License
menu-these-assets = Estos recursos no tienen sucesos.
menu-demo-event = Suceso demo
menu-random-event = Suceso al azar
word-cancel = Cancelar
word-export = Exportar
menu-browser-may = Este navegador puede borrar lo guardado si tardas en volver.

## New run

new-run-difficulty = Dificultad { $level }, { $name }.
new-run-also-rules = Más las reglas de la { $level }.
new-run-health = { $health } de vida
new-run-sets-out = Parte con
new-run-who-carries-lantern = ¿Quién lleva el farol?
new-run-run-begins = Esta partida empieza en un escenario, y no se guarda
new-run-back = Atrás
new-run-set-out = Partir

## Opening

opening-onward = Adelante

## Belt

belt-empty-slot = Hueco libre
belt-room-draught = Sitio para un brebaje, que se usa una vez, en combate.
belt-wounded-absent = Con heridas: ausente hasta que se le atienda en un campamento
belt-companion-rank = Compañero, rango { $rank }
belt-copies-each-counts = { $copies } copias, y todas cuentan
belt-throw-away = Tirar
belt-choose-target = { $item }: elige un objetivo

## Panel

word-close = Cerrar

## Legend

legend-card-battle = Una batalla de cartas. Da oro y una carta a elegir.
legend-harder-card = Una batalla más dura. Da más oro, cartas más raras y un recuerdo.
legend-company-fights = Tu compañía lucha en un tablero. Da oro, una carta y un nuevo compañero.
legend-chance-encounter = Un encuentro casual. Ves cada coste y probabilidad antes de elegir.
legend-cards-items = Cartas, objetos, aceite, eliminar cartas y, a veces, un compañero.
legend-gives-flame = Da { $flame } de Llama. Luego cúrate un { $percent }%, mejora una carta o atiende a los heridos.
legend-gold-two = Oro y uno de dos recuerdos, sin nadie que los guarde.
legend-master-act = Quien manda en este acto, al final de todo camino. Da una carta rara y un recuerdo que tuerce una regla.
legend-to = de { $least } a { $most }
legend-on-arriving-flame = Al llegar: Llama { $flame }, { $level }
legend-arriving-flame = Al llegar: Llama { $flame }, { $level }, si no gastas ni encuentras más
legend-no-flame = Sin Llama, el paso cuesta { $toll } de vida
legend-reward = Recompensa: { $bonus }
legend-fought-board = Se libra en un tablero, con energía y robo completos, y también con los heridos
legend-waits-end-act = Espera al final de este acto
legend-every-fight-act = En cada combate de este acto
legend-legend = Leyenda

## Seed

seed-seed-random = Semilla: al azar
seed-seed-seed = Semilla: { $seed }
seed-seed = Semilla
seed-erase = Borrar
word-done = Listo

## Bar

bar-act = Acto { $numeral } · { $act }
bar-floor = { $place } · Etapa { $floor }
bar-bar-battles = Una sola barra para batallas, escaramuzas y sucesos. En 0, la partida termina.
bar-won-fights = Se gana en combates, y se gasta en tiendas y sucesos.
bar-flame = Llama { $level }
bar-deck = Mazo { $count }
bar-map = Mapa
bar-log = Diario
bar-company-perk = Compañía: hay un talento por elegir

## Run end

run-end-somewhere-bird = En algún lugar un pájaro ensaya una nota, y luego otra. Habías olvidado de qué color eran los árboles.
run-end-lantern-rolls = El farol rueda lejos y titila. No se ha apagado del todo. Alguien lo encontrará.
run-end-run-abandoned = Abandono
run-end-set-lantern = Dejas el farol donde lo vea el próximo viajero.
run-end-reached = Llegaste a
run-end-fights-won = Victorias
run-end-cards = Cartas
run-end-companions = Compañeros
run-end-killed = Caíste ante
run-end-difficulty = Dificultad
run-end-seed = Semilla

## Card

card-copy = Esta copia
card-energy = { $kind }, { $energy } de energía
card-all-energy = { $kind }, toda tu energía
