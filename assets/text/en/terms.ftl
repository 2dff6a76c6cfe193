### Counts, and the names of kinds of things, as the screens use them.

count-cards = { $count } card{ plural }
count-turns = { $count } turn{ plural }
count-foes = { $count } foe{ plural }
count-braziers = { $count } brazier{ plural }
count-reinforcements = { $count } reinforcement{ plural }
count-stacks = { $count } stack{ plural }
count-more-turns = { $count } more turn{ plural }
card-kind = { $kind ->
    [Attack] Attack
    [Skill] Skill
    [Power] Power
   *[Junk] Junk
}
item-kind = { $kind ->
    [Keepsake] Keepsake
    [Draught] Draught
    [Twist] Twist
   *[Curse] Curse
}
item-kinds = { $kind ->
    [Keepsake] Keepsakes
    [Draught] Draughts
    [Twist] Twists
   *[Curse] Curses
}
node-kind = { $kind ->
    [battle] battle
    [elite] elite
    [skirmish] skirmish
    [event] event
    [shop] shop
    [camp] camp
    [treasure] treasure
   *[boss] boss
}
level-name = { $level ->
    [dark] Dark
    [low] Low
    [steady] Steady
   *[bright] Bright
}
offer-state = { $state ->
    [available] available
    [unaffordable] unaffordable
    [sold] sold
   *[unavailable] unavailable
}

## What an aimed play would do. $fate is falls, may_fall or stands. $in_all is true where harm and healing are summed.

preview-in-all = { $in_all ->
    [true] {" "}in all
   *[false] {""}
}
preview-fate = { $fate ->
    [falls] {" "}and falls
    [may_fall] {" "}and may fall
   *[stands] {""}
}
preview-guard = { $amount } { $guard }
preview-loses = Loses { $amount } health{ preview-in-all }{ preview-fate }
preview-heals = Heals { $amount }{ preview-in-all }
preview-either = Heals up to { $heals }, or loses up to { $loses } health{ preview-fate }

## Sentences that depend on a number

forecast-absorbs = Its own { $guards } { $both ->
    [true] absorb
   *[false] absorbs
} first
import-help = { $count ->
    [0] There is no export in { $folder }.
   *[other] These are the exports in { $folder }.
} Put one there and it is listed. Importing keeps the run, settings and history that it replaces.
