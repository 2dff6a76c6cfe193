# Deeds, and the items of a score.

deeds-done = Logradas: { $done } de { $count }. Una hazaña cuenta al acabar su partida y no desbloquea nada.
deeds-new = Nueva{ plural } hazaña{ plural }: { $names }
count-times = { $count ->
    [one] 1 vez
   *[other] { $count } veces
}
deed-feat = { $feat ->
    [floors] Entra en { $count } etapa{ plural }
    [elites] Gana { $count } combate{ plural } de élite
    [bosses] Gana { $count } combate{ plural } de jefe
    [skirmishes] Gana { $count } escaramuza{ plural }
    [flawless] Gana { $count } combate{ plural } sin perder vida
    [routs] Gana { $count } combate{ plural } en el primer turno
    [bright_wins] Gana { $count } combate{ plural } empezado{ plural } con Llama Viva
    [low_wins] Gana { $count } combate{ plural } empezado{ plural } con Llama Baja o Apagada
    [dark_wins] Gana { $count } combate{ plural } empezado{ plural } con Llama Apagada
    [side_goals] Cumple { $count } objetivo{ plural } secundario{ plural }
    [lanterns] Recupera { $count ->
        [one] 1 farol perdido
       *[other] { $count } faroles perdidos
    }
    [flares] Aviva { $count } carta{ plural }
    [flares_returned] Recupera la Llama de { $count } Llamarada{ plural }
    [burnings] Quema { $count } recompensa{ plural } de cartas
    [shoves] Empuja o atrae enemigos { count-times }
    [collisions] Haz chocar enemigos { count-times }
    [ground] Crea suelo en { $count } casilla{ plural }
    [braziers] Enciende { $count } brasero{ plural }
    [cards] Juega { $count } carta{ plural }
    [draws] Roba { $count } carta{ plural } extra
    [exhausts] Agota { $count } carta{ plural }
    [kills] Derriba a { $count } enemigo{ plural }
    [damage] Quita { $count } de vida a los enemigos
    [poison] Quita { $count } de vida a los enemigos con { -poison }
    [block] Gana { $count } de { -block }
    [armour] Gana { $count } de { -armour }
    [health_lost] Pierde { $count } de vida luchando
    [fallen] Ve caer a { $count } compañero{ plural }
    [draughts] Usa { $count } brebaje{ plural }
    [rests] Cúrate en { $count } campamento{ plural }
    [purchases] Haz { $count } compra{ plural }
    [cards_taken] Toma { $count } carta{ plural } de recompensa
    [upgrades] Mejora { $count } carta{ plural } de tu mazo
    [removals] Elimina { $count } carta{ plural } de tu mazo
    [recruits] Recluta a { $count } compañero{ plural }
   *[perks] Elige { $count } talento{ plural }
}
deed-within = en { $stretch ->
    [turn] un turno
    [fight] un combate
   *[run] una partida
}
deed-hero = con { $hero }
deed-difficulty = en dificultad { $level } o superior
deed-goal = { $goal }.
deed-until = { $goal }, antes de { $feat ->
    [floors] entrar en una etapa
    [elites] ganar un combate de élite
    [bosses] vencer a un jefe
    [skirmishes] ganar una escaramuza
    [flawless] ganar un combate sin perder vida
    [routs] ganar en un primer turno
    [bright_wins] ganar un combate empezado con Llama Viva
    [low_wins] ganar un combate empezado con Llama Baja o Apagada
    [dark_wins] ganar un combate empezado con Llama Apagada
    [side_goals] cumplir un objetivo secundario
    [lanterns] recuperar un farol perdido
    [flares] avivar una carta
    [flares_returned] recuperar una Llamarada
    [burnings] quemar una recompensa
    [shoves] empujar o atraer a un enemigo
    [collisions] que choque un enemigo
    [ground] crear suelo
    [braziers] encender un brasero
    [cards] jugar una carta
    [draws] robar una carta extra
    [exhausts] que se agote una carta
    [kills] que caiga un enemigo
    [damage] que un enemigo pierda vida
    [poison] que el { -poison } dañe a un enemigo
    [block] ganar { -block }
    [armour] ganar { -armour }
    [health_lost] perder vida en un combate
    [fallen] que caiga un compañero
    [draughts] usar un brebaje
    [rests] curarte en un campamento
    [purchases] comprar nada
    [cards_taken] tomar una carta de recompensa
    [upgrades] mejorar una carta
    [removals] eliminar una carta
    [recruits] que se te una un compañero
   *[perks] elegir un talento
}.

score-title = Puntuación
score-for = { $merit ->
    [floors] Etapas recorridas
    [skirmishes] Escaramuzas ganadas
    [elites] Élites vencidas
    [bosses] Jefes vencidos
    [flawless] Victorias sin daño
    [low_wins] Con Llama Baja o Apagada
    [flares_returned] Llamaradas devueltas
    [side_goals] Objetivos secundarios
    [victory] Victoria
    [flame] Llama restante
   *[difficulty] Dificultad
}
score-sum = { $merit ->
    [difficulty] { $count }% de { $each }
   *[other] { $count } × { $each }
}
