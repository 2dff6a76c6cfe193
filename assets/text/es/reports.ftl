### Why something is refused, what a fight asks, and how a sum is worked.

## Refusals

refusal-energy = Falta energía: cuesta { $needs } y tienes { $has }.
refusal-gold = Falta oro: cuesta { $needs } y tienes { $has }.
refusal-flame = Falta Llama: cuesta { $needs } y tienes { $has }.
refusal-already-flared = Ya has avivado una carta este turno.
refusal-lasting = Da algo que dura más que el combate, así que no se puede avivar.
refusal-not-a-card = Solo se puede avivar una carta.
refusal-hero-only = Esto solo le sirve al héroe.
refusal-needs-place = El objetivo debe ser una casilla o un puesto.
refusal-nothing-to-burn = Solo se puede quemar una recompensa de cartas.
refusal-lantern-full = El farol está lleno.
refusal-already-lit = Ese brasero ya está encendido.
refusal-in-fight = Eso puede esperar a que acabe el combate.
refusal-needs-rank = Se abre en el rango { $rank }.
refusal-needs = Requiere { $need }.
refusal-turn-limit = Un turno admite { $count } carta{ plural }, y ni una más.
refusal-card-limit = { $origin }: un turno admite { $count } carta{ plural }.
refusal-forbidden = { $origin } no lo permite.
refusal-silenced = { $status }: no puedes jugar cartas.
refusal-taunted = { $status }: esta carta debe apuntar a un enemigo que provoque.
refusal-used-up = No le quedan usos.
refusal-nothing-to-pay = No tienes con qué pagarlo.
refusal-needs-cell = El objetivo debe ser una casilla libre.
refusal-no-card-to-transform = No tienes ninguna carta que pueda volverse otra.
refusal-stale = Ese momento ya pasó.
refusal-no-such-thing = Eso ya no está.
refusal-pick-first = Antes termina de elegir.
refusal-no-path = Ningún camino lleva allí desde donde estás.
refusal-unplayable = Esta carta no se puede jugar.
refusal-needs-enemy = El objetivo debe ser un enemigo.
refusal-needs-friend = El objetivo debe ser de tu bando.
refusal-out-of-reach = Ese objetivo está fuera de alcance.
refusal-no-one-in-reach = No hay objetivos al alcance. Casi todas las cartas llegan hasta donde llega la luz.
refusal-not-in-fight = Los brebajes son para los combates.
refusal-already-moved = Esta unidad ya se ha movido.
refusal-already-acted = Esta unidad ya ha actuado.
refusal-cannot-stand-there = Nadie puede ponerse ahí.
refusal-too-far = Eso queda demasiado lejos.
refusal-incalculable = Este ataque tiene demasiados resultados posibles para un pronóstico.
refusal-already-chosen = Ya has elegido.
refusal-choose-first = Primero elige.
refusal-could-kill = Esto podría matarte.
refusal-no-card-to-upgrade = No hay cartas que mejorar.
refusal-no-card-to-remove = Tu mazo debe conservar su última carta.
refusal-no-card-to-copy = No tienes cartas que copiar.
refusal-no-companion-left = No queda nadie que pueda unirse a ti.
refusal-none-left = De eso ya no queda nada por encontrar.
refusal-slots-full = No te caben más brebajes.
refusal-already-in-company = Ya está en tu compañía.
refusal-no-one-wounded = No hay heridos.
refusal-full-health = Tienes la vida al máximo.
refusal-sold-out = Ya no queda.
refusal-undefined = El juego no tiene esa carta u objeto.
refusal-nothing-to-undo = Nada que deshacer: un robo, una tirada o un nuevo turno son definitivos.
refusal-reloaded = Nada que deshacer: lo hecho antes de cargar la partida es definitivo.

## Questions

ask-move-discard = Descartar una carta
ask-move-exhaust = { card-exhaust } una carta
ask-move-hand = Recuperar una carta
ask-move-draw = Barajar una carta en la pila de robo
ask-move-top = Poner una carta sobre la pila de robo
ask-copy = Copiar una carta
ask-upgrade = Mejorar una carta
ask-transform = Transformar una carta
ask-play = Jugar una carta gratis
ask-change-cost = Cambiar el coste de una carta
ask-offer = Elegir una carta nueva
ask-choose = Elegir una

## Sums. $before is the working so far, and $origin is what a term comes from.

origin-defence = DEF
origin-collision = Choque
origin-distance = de lejos
origin-turn = este turno
origin-fight = este combate
sum-add = { $before } { $way ->
    [less] −
   *[more] +
} { $size } { $origin }
sum-bracket = ({ $before })
sum-multiply = { $before } × { $factor } { $origin }
sum-capped = { $before }, con tope de { $most } por { $origin }
sum-total = { $before } = { $total }{ $note ->
    [floor] , nunca menos
    [limit] , en el límite
    [rounded] , redondeado a la baja
   *[exact] {""}
}
