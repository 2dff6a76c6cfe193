### Card battles, and what both kinds of fight show.

## Cast

cast-tap-to-play = Toca aquí para jugarla
cast-health = Vida: { $hp } de { $most }
cast-fight-won = Si muere, ganas el combate

## Intents. Stealing is "hurtar", since "robar" is drawing.

intents-defend = Defensa { $amount }
intents-heal = Curar
intents-hinder = Estorbar
intents-prepare = Preparar
intents-add-cards = Dar cartas
intents-summon = Invocar
intents-steal = Hurtar
intents-flee = Huir
intents-push = Empujar { $cells }
intents-pull = Atraer { $cells }
intents-step = Paso
intents-douse = Apagar
word-flame = Llama
intents-nothing = Nada
intents-intends = Su intención es { $name }: { $text }
intents-will-do = No hará nada este turno.
intents-will-die = Morirá antes de poder actuar.

## Battle

battle-night-deepens = La noche se cierra: pierdes { $harm } de vida al acabar esta ronda
battle-from-turn = Desde el turno { $nightfall }, pierdes vida al acabar cada ronda: { $more }, y { $more } más cada vez. Nada lo impide.
battle-nothing-will-harm = Nada te hará daño.
battle-no-roll = Ninguna tirada te quitará vida.
battle-if-end = Si terminas el turno ya

## Row

row-place-lit = Puesto { $place }, iluminado
row-place-dark = Puesto { $place }, a oscuras
row-lit = Está iluminado.
row-dark-enemy = Está a oscuras, así que aquí un enemigo está Envalentonado.
row-place = Puesto { $place }

## Counts

counts-turn = este turno
counts-fight = en este combate
counts-run = en esta partida
counts-name-number-when = { $name }: { $number } { $when }
counts-counted-far = Cuenta { $when }: { $seen } de { $every }
counts-use-left = { $count ->
    [one] Queda { $count } uso
   *[other] Quedan { $count } usos
} { $when }
counts-stolen = Botín
counts-comes-back = Lo recuperas si muere el ladrón
counts-gold = { $loot } de oro
counts-next-turn = Próximo turno

## Fight

fight-of-energy = Energía: { $left } de { $income }
fight-pays-cards-keeps = Paga las cartas. { $name } conserva la que no gastes.
fight-pays-cards = Paga las cartas. La que no gastes se pierde al acabar tu turno.
fight-energy = Energía
fight-energy-each-turn = Energía por turno: { $sum }
fight-cards-each-turn = Cartas por turno: { $sum }
fight-hand-size-always = Tamaño de la mano: { $sum }, y siempre de 1 a { $most_hand }
fight-card-left-turn = { $count ->
    [one] Queda { $count } carta
   *[other] Quedan { $count } cartas
}
fight-card-limit = Tope de cartas
fight-night-deepens = La noche se cierra en { $turns }
fight-night-deepened = Ya es noche cerrada
fight-draw = Robo
fight-draw-pile = Pila de robo
fight-cards-yet-draw = Las cartas que aún no has robado.
fight-discard = Descarte
fight-discard-pile = Pila de descarte
fight-these-become = Serán la pila de robo cuando esta se acabe.
fight-exhaust = Agotadas
fight-exhaust-pile = Pila de agotadas
fight-these-gone = No vuelven hasta que acabe el combate.
fight-top = Encima: { $card }
fight-undo = Deshacer
fight-takes-back = Deshace una jugada, hasta tu último robo o tirada.
word-end-turn = Fin de turno

## Copy

copy-cost = Coste: { $sum }
copy-will-played-twice = { $by }: se jugará dos veces
copy-playing-will-exhaust = Se agotará al jugarla

## Hand

hand-flared-happens = Avivada: ocurre dos veces, y cada número suma ambas pasadas

## Lantern

lantern-more-card = una carta más para elegir y el { $low_gold_percent }% del oro
lantern-low-rarer = lo de Baja, con cartas más raras, una de ellas mejorada, y un brebaje
lantern-now-radius = { $name } { $range } (ahora): radio { $radius }
lantern-radius-name = { $name } { $range }: radio { $radius }
lantern-rewards = { $line }; da { $bonus }
lantern-each-step = Cada paso en el mapa quema { $travel_flame } o, si no queda, quita { $dark_toll } de vida. Un campamento da { $camp_flame }; quemar una recompensa, { $burn_flame }; y un nuevo acto, { $act_flame }.
lantern-levels = Niveles
lantern-radius = Radio: { $sum }
lantern-fights-reward-goes = Este combate paga como Llama { $level }
lantern-flame-of = Llama: { $flame } de { $most }
lantern-flare-cost = Avivar { $cost }
lantern-flare = Llamarada
lantern-once-turn = Una vez por turno, paga Llama para que tu próxima carta ocurra dos veces. Si la segunda pasada mata, la Llama vuelve.
lantern-price-flame = Precio: { $sum } de Llama
lantern-armed-hand = Lista: la mano muestra ambas pasadas sumadas
lantern-flame = Llama { $now } → { $then }
lantern-second-pass = La segunda pasada mata, así que vuelve
lantern-comes-back = Vuelve si la segunda pasada mata
lantern-hits-no-one = No alcanzará a nadie
lantern-light-draws = La luz se encoge

## Preview

preview-damage = { $sum } de daño
preview-damage-ignoring = { $amount } de daño que ignora { -block } y { -armour }
preview-flat-damage = { $amount } de daño fijo
preview-from-deepening-night = { $amount } por la noche cerrada
preview-from-poison = { $amount } por { -poison }
preview-straight-from-health = { $amount } directo a la vida
preview-and = { $before } y { $next }
preview-less = { $sum }, menos { $guards }
preview-then = { $sum }; luego { $after }
preview-from = { $amount } por { $name }
preview-harm = Daño: { $line }
preview-hits = { $line } ({ $times } golpes)
preview-healing-from = Curación: { $amount } por { $source }
preview-however-rolls-fall = Salga lo que salga
preview-depends-chance = Depende del azar
preview-rest-depends-chance = El resto depende del azar
preview-too-many-rolls = Demasiado azar para saberlo
preview-may-moved = Quizá se mueva
preview-ends-place = Acaba en el puesto { $place }
preview-moved-cell = Se mueve { $count } casilla{ plural }
preview-will-lit = Quedará a la luz
preview-will-dark = Quedará a oscuras
preview-too-many = Demasiado azar para saber qué perderás
preview-ending-turn-fatal = Terminar el turno es mortal
preview-will-lose-health-which = Perderás { $amount } de vida, y puede ser mortal
preview-will-lose = No perderás vida
preview-will-lose-health = Perderás { $amount } de vida

## Floater

floater-enemy-turn = Turno enemigo
floater-night-deepens = Noche cerrada
floater-absorbed = Absorbido
floater-flame-comes-back = La Llama vuelve
floater-step = Paso
floater-winds-up = Se prepara
floater-taken = Vaciado
floater-freed = Libre
floater-miss = Fallo
floater-shaken-off = Se libra
floater-now = Ahora { $value }
floater-immune = Inmune
floater-no = Sin { $status }
floater-no-draw = Sin robar
floater-no-gold = Sin oro
floater-guards = Protege
floater-rises = Se alza
floater-flees = Huye
floater-again = Otra vez
floater-stolen = Hurto: { $card }

## Statuses

statuses-lasts-until = Dura hasta el final del combate
statuses-from = Origen: { $source }
statuses-multiplier = Su multiplicador en %: { $sum }
statuses-lasts-while-unlit = Dura mientras esté a oscuras
preview-guard = { $amount } de { $guard }
