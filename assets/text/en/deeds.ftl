# Deeds, and the items of a score.

deeds-done = { $done } of { $count } done. A deed counts when its run ends, and unlocks nothing.
deeds-new = New deed{ plural }: { $names }
plural-es = { $count ->
    [one] {""}
   *[other] es
}
plural-y = { $count ->
    [one] y
   *[other] ies
}
deed-feat = { $feat ->
    [floors] Enter { $count } floor{ plural }
    [elites] Beat { $count } elite{ plural }
    [bosses] Win { $count } boss fight{ plural }
    [skirmishes] Win { $count } skirmish{ plural-es }
    [flawless] Win { $count } fight{ plural } without losing health
    [routs] Win { $count } fight{ plural } on the first turn
    [bright_wins] Win { $count } fight{ plural } begun Bright
    [low_wins] Win { $count } fight{ plural } begun Low or Dark
    [dark_wins] Win { $count } fight{ plural } begun Dark
    [side_goals] Claim { $count } side goal{ plural }
    [lanterns] Win back { $count } lost lantern{ plural }
    [flares] Flare { $count } card{ plural }
    [flares_returned] Get the Flame back from { $count } Flare{ plural }
    [burnings] Burn { $count } card reward{ plural }
    [shoves] Push or pull enemies { $count } time{ plural }
    [collisions] Make enemies collide { $count } time{ plural }
    [ground] Lay { $count } patch{ plural-es } of ground
    [braziers] Light { $count } brazier{ plural }
    [cards] Play { $count } card{ plural }
    [draws] Draw { $count } extra card{ plural }
    [exhausts] Exhaust { $count } card{ plural }
    [kills] Bring down { $count } enem{ plural-y }
    [damage] Take { $count } health from enemies
    [poison] Take { $count } health from enemies by { -poison }
    [block] Gain { $count } { -block }
    [armour] Gain { $count } { -armour }
    [health_lost] Lose { $count } health in fights
    [fallen] Have { $count } companion{ plural } fall
    [draughts] Use { $count } draught{ plural }
    [rests] Heal at { $count } camp{ plural }
    [purchases] Make { $count } purchase{ plural }
    [cards_taken] Take { $count } card reward{ plural }
    [upgrades] Upgrade { $count } card{ plural } of your deck
    [removals] Remove { $count } card{ plural } from your deck
    [recruits] Recruit { $count } companion{ plural }
   *[perks] Choose { $count } perk{ plural }
}
deed-within = in one { $stretch ->
    [turn] turn
    [fight] fight
   *[run] run
}
deed-hero = as { $hero }
deed-difficulty = at difficulty { $level } or higher
deed-goal = { $goal }.
deed-until = { $goal }, before { $feat ->
    [floors] a floor is entered
    [elites] you meet and beat an elite
    [bosses] you beat a boss
    [skirmishes] you win a skirmish
    [flawless] you win a fight unhurt
    [routs] you win on a first turn
    [bright_wins] you win a fight begun Bright
    [low_wins] you win a fight begun Low or Dark
    [dark_wins] you win a fight begun Dark
    [side_goals] you claim a side goal
    [lanterns] you win back a lost lantern
    [flares] you Flare
    [flares_returned] a Flare comes back
    [burnings] you burn a reward
    [shoves] you push or pull an enemy
    [collisions] an enemy collides
    [ground] you lay ground
    [braziers] you light a brazier
    [cards] you play a card
    [draws] you draw an extra card
    [exhausts] a card is exhausted
    [kills] an enemy falls
    [damage] an enemy loses health
    [poison] { -poison } hurts an enemy
    [block] you gain { -block }
    [armour] you gain { -armour }
    [health_lost] you lose health in a fight
    [fallen] a companion falls
    [draughts] you use a draught
    [rests] you heal at a camp
    [purchases] you buy anything
    [cards_taken] you take a card reward
    [upgrades] you upgrade a card
    [removals] you remove a card
    [recruits] a companion joins
   *[perks] you choose a perk
}.

score-title = Score
score-for = { $merit ->
    [floors] Floors entered
    [skirmishes] Skirmishes won
    [elites] Elites beaten
    [bosses] Bosses beaten
    [flawless] Fights won unhurt
    [low_wins] Won from Low or Dark
    [flares_returned] Flares that came back
    [side_goals] Side goals
    [victory] Victory
    [flame] Flame left
   *[difficulty] Difficulty
}
score-sum = { $merit ->
    [difficulty] { $count }% of { $each }
   *[other] { $count } × { $each }
}
