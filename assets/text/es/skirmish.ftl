### The board, its units and their forecasts.

## Boards

boards-survive-turn = Sobrevive { $count } turno{ plural }
boards-bring-hero-goal = Lleva al héroe a la meta
boards-light-every-brazier = Enciende cada brasero
boards-defeat = Derrota a { $leader }
boards-defeat-every-foe = Derrota a todos
boards-turn-move = Lleva allí a alguien de tu compañía, o gana sin dejar enemigos, a más tardar en el turno { $turns }.
boards-the-captive = El cautivo
boards-fights-beside = Una vez libre, { $name } lucha a tu lado y se ofrece a unirse.
boards-prize = Premio, al ganar:
boards-chest = Cofre
boards-captive = Cautivo
boards-lasts-fight = Dura todo el combate
boards-turn-remaining = { $count ->
    [one] Queda { $count } turno
   *[other] Quedan { $count } turnos
}

## Controller

controller-needs-unit-target = El objetivo debe ser una unidad.

## Fixtures

fixtures-lit-brazier = Brasero encendido
fixtures-everything-within = Ilumina todo a 2 pasos o menos.
fixtures-brazier = Brasero
fixtures-unit-beside = Una unidad a su lado puede encenderlo en vez de atacar. Ilumina todo a 2 pasos o menos.
fixtures-arrives-here = { $name } llega aquí al acabar esta ronda. Quien esté aquí retrasa su llegada, y recibe { $harm } de daño fijo.
fixtures-reinforcement = Refuerzo
fixtures-blow-falls = { $name } descarga su golpe sobre quien esté aquí:

## Forecast

forecast-could-fatal = Puede ser mortal: si el héroe cae, la partida termina.
forecast-combat-forecast = PRONÓSTICO
forecast-every-way = Cómo puede acabar
forecast-health = { $odds }: vida { $attacker_hp } · { $defender_hp }
forecast-strikes-first = Golpea primero
forecast-strikes-twice = Golpea dos veces
forecast-cannot-countered = Evita el contraataque
forecast-can-move = Luego puede moverse de nuevo
forecast-takes-hits = { $guard } recibe sus golpes
word-atk = ATQ
forecast-attack-strength = Ataque, con la { -strength } y todo lo que sume a su daño.
word-def = DEF
forecast-defence-terrain = Defensa, con el terreno. Se resta del ATQ rival.
forecast-hit = TINO
forecast-hit-eva = { $hit } de tino − { $eva } de evasión (con el terreno), siempre entre 0 y 100.
word-spd = VEL
forecast-side-leads = Quien saca 4 o más de ventaja golpea dos veces. Aquí es { $own } contra { $other }.
forecast-cannot-counter = No contraataca
forecast-damage-damage = { $damage } de daño × { $strikes }
forecast-defeat = { $odds } de vencer
forecast-other-cannot-countered = Su rival evita el contraataque.
forecast-other-stands = Su rival está fuera del alcance de su arma.
forecast-damage = Daño
forecast-strikes-only = Solo golpea mientras siga en pie. El pronóstico lo tiene en cuenta.

## Skirmish

skirmish-turn = { $objective } · Turno { $turn }
skirmish-win-once = Ganas cuando no quede ningún enemigo.
skirmish-win-when-crowned = Ganas cuando caiga el enemigo coronado.
skirmish-win-if = Ganas si el héroe sigue en pie al acabar el turno { $turns }.
skirmish-win-when-hero = Ganas cuando el héroe acabe un movimiento en una meta.
skirmish-win-when = Ganas cuando ardan todos los braseros a la vez. Una unidad enciende el que tenga al lado.
skirmish-defeating-every = También ganas si derrotas a todos.
skirmish-reinforcement-still = { $count ->
    [one] Falta { $count } refuerzo
   *[other] Faltan { $count } refuerzos
} por llegar, así que aún no basta con despejar el tablero.
skirmish-run-ends = { $board }. { $how } Si el héroe cae, la partida termina.
skirmish-select-unit-first = Primero elige una unidad.
skirmish-every-unit-acted = Todas las unidades han actuado.
skirmish-next = Otra
skirmish-next-unit = Otra unidad
skirmish-selects-next = Elige la siguiente unidad que aún no ha actuado.
skirmish-wait = Espera
skirmish-selected-unit = La unidad elegida se queda donde está, y no ataca.
skirmish-danger = Peligro
skirmish-shows-every = Muestra cada casilla que un enemigo podría golpear el próximo turno.
skirmish-zoom = Acercar
skirmish-zoom-out = Alejar
skirmish-night-deepens = La noche se cierra: todo enemigo avanza y gana { $strength } de { -strength } por ronda
skirmish-from-turn = Desde el turno { $nightfall }, ningún enemigo se queda a esperar, y cada uno gana { $strength } de { -strength } por ronda.

## Plans. $names is one name or several, so no verb agrees with it.

plans-newcomer = un recién llegado
plans-for = { $who } por { $damage }
plans-dies-before = Muere antes de actuar
plans-waits = Espera
plans-moves = Se mueve
plans-attacks-hit = Ataca a { $who } por { $damage }, { $hit }% de acertar
plans-hits-no = { $step }: no golpea a nadie
plans-hits = { $step }: golpea a { $victims }
plans-winds-up = Prepara { $step } contra { $who }
plans-puts-out-brazier = Apaga un brasero
plans-empties-chest-flees = Vacía el cofre y huye
plans-unless-roll-changes = { $deed }, si una tirada no lo cambia
plans-if-turn = Si el turno acaba ya
plans-will-fall = Caída segura: { $names }
plans-may-fall = Caída posible: { $names }
plans-no-foe = Nadie te atacará.
plans-fall = { $name }: { $odds } de caer

## Risk

risk-working-out-risk = Calculando el riesgo…
risk-safe-no = A salvo: aquí no hay daño
risk-up-damage = Hasta { $damage } de daño
risk-fall = { $falls } de caer
risk-worst-case =
    Peor caso: { $damage } de daño o más
    { $falls } a { $most } de caer
risk-bound-too = Una cota: hay demasiados futuros
risk-standing-here = Estar aquí puede ser mortal
risk-def-eva = { $name }: +{ $def } DEF, +{ $eva } eva

## Reader

reader-column-row = columna { $column }, fila { $row }
reader-goal = meta
reader-lit = con luz
reader-dark = a oscuras
reader-danger = en peligro
reader-out-danger = fuera de peligro
reader-can-move-here = puede moverse aquí
reader-can-attack = puede atacar

## Unit

unit-atk-def-spd = ATQ { $atk } · DEF { $def } · VEL { $spd }
unit-move-range = Mov { $movement } · Alcance { $range }
unit-next-place-attack = Luego, en vez de atacar, { $name }:
unit-health = Vida { $hp } / { $max_hp }
unit-hit = Tino
unit-eva = Eva
unit-move = Mov
unit-range = Alcance
unit-may-step = Puede dar { $count } paso{ plural } tras gastar su movimiento
unit-leader-defeat-win = Líder: si cae, ganas
unit-holds-until = Espera hasta sufrir daño o poder golpear
unit-out-bounds = Fuera del tablero
unit-impassable = Intransitable.
unit-costs-move-enter = Entrar cuesta { $cost } de movimiento.
unit-costs-move = Entrar cuesta { $cost } de movimiento. Da { $def } de DEF y { $eva } de evasión.
unit-lit = Con luz
unit-dark = A oscuras
unit-goal-bring = Meta: trae aquí al héroe para ganar
