### Events, shops, rewards and camps, and the things that they give.

## Camp

camp-name-line = { $name }: «{ $line }»
camp-heal = Cura { $healed }
camp-of = ({ $percent }% de { $most }).
camp-of-is = (el { $percent }% de { $most } es { $sum }).
camp-rest = Descansar
camp-mend = Remendar
camp-upgrade-card = Mejora una carta.
camp-tend = Atender
camp-bring-back = Recupera a todos los compañeros heridos.
camp-camp = Campamento
camp-fire-gives = El fuego da al farol hasta { $camp_flame } de Llama
word-continue = Continuar
camp-move = Seguir

## Event

word-fight = Luchar
event-choose-every = Elige una opción. Costes y probabilidades son tal como se ven.

## Offer

offer-card-removal = Eliminar carta
offer-remove-card = Elimina una carta de tu mazo. El precio sube cada vez.
offer-flask-oil = Frasco de aceite
offer-gain-flame = Gana { $oil_flame } de Llama.
offer-game-no = El juego no tiene esa carta u objeto.
offer-sale-was = Oferta: era { $usual }
offer-sale = En oferta
offer-marked-down = Rebaja de { $usual } a { $marked_price } de oro.
offer-sold = VENDIDO
offer-left = Hay { $stock }
offer-price = Precio
offer-gold = { $gold } de oro
offer-buy = Comprar
offer-buy-gold = Comprar { $name } por { $gold } de oro

## Reward

reward-take-two = Toma uno de los dos
reward-leave-both = Dejar ambos
reward-leave = Dejarlo
reward-add-card = Añade una carta a tu mazo, o quémalas todas por Llama
reward-company-full = Tu compañía está completa: si alguien se une, alguien tendrá que irse
reward-make-room = Para hacer sitio, elige uno de tus brebajes y tíralo
reward-these-will = Quien elijas se unirá a tu compañía
reward-find-more-thing = Encuentras una cosa más
reward-take-one = Elige
reward-skip = Pasar
reward-burn-flame = { $gain ->
    [0] Quemar: no da Llama
   *[other] Quemar: +{ $gain } Llama
}
reward-take = Tomar { $name }
reward-burn = Quemar
reward-take-no = No tomes carta y gana { $most } de Llama, si cabe en el farol: { $before } → { $after }.
reward-treasure = Tesoro
word-victory = Victoria
reward-begun = Con Llama { $level }: { $bonus }

## Shop

shop-greeting = «{ $greeting }»
shop-deck = Tu mazo
shop-leave-shop = Salir
shop-bought-gold = Compraste { $name } por { $paid } de oro.

## Choice

choice-needs = Requiere { $need_noun }
choice-go = continúa
choice-nothing-gained = no ganas nada

## Entry

entry-rest-run = Toda la partida
entry-usual-rules = Las reglas de siempre.
word-card = Carta
entry-use = Un uso
entry-companion = Compañero
entry-card = Carta:
entry-atk-def =
    ATQ { $atk } · DEF { $def } · VEL { $spd }
    Tino { $hit } · Eva { $eva }
    Mov { $movement } · Alcance { $range }
entry-hit = Al acertar:
entry-every-fight = En cada combate
entry-skirmishes = En escaramuzas
entry-from = De { $before } a { $after }.
word-health = Vida
entry-maximum-health = Vida máxima
word-gold = Oro
entry-now-costs = Ahora cuesta { $energy }.
entry-upgraded = Mejorada
entry-remembered = Se recordará
entry-later-encounter = Un encuentro futuro puede depender de esto.
entry-absent-card = Ausente, con su carta y su pasiva, hasta que se le atienda en un campamento o acabe el acto.
entry-wounded = Heridas
entry-until-tended = Hasta que sane
entry-tended = Sanó
entry-back-company = Vuelve a la compañía, con su carta y su pasiva.
entry-rank = Rango { $rank }
entry-stronger-hard-fight = Más fuerte tras una dura victoria. Hay un talento por elegir, en Compañía.
entry-stronger-hard = Más fuerte tras una dura victoria.
entry-joins = { $name } se une
entry-leaves = { $name } se va

## Results

results-results = Resultado
