# Between runs: the lost lantern, tonight's run, the history, records and the second look.

lantern-title = The Lost Lantern
lantern-about = Your last lost run left it here. Waiting over it: { $guard }. Win, and take one card or keepsake of that run.
lantern-lies = { $placed ->
    [true] It lies on floor { $floor }
   *[false] It lies in act { $act }, near floor { $floor }
}
lantern-take = Take one card or keepsake from the run that left it
lantern-left = Your lantern lies in act { $act }, on floor { $floor }. Your next run can win back one of its cards or keepsakes.
lantern-waits = A lost lantern lies in act { $act }, near floor { $floor }. { $seeded ->
    [true] A run with a set seed will not meet it.
   *[false] This run can win it back.
}

tonight-title = Tonight's Run
tonight-about = { $date } · Seed { $seed }. Everyone has this hero, map and twists until midnight UTC.
tonight-best = Your best tonight: { $score }
twists-title = Twists
twists-button = Twists{ $count ->
    [0] {""}
   *[other] : { $count }
}
twists-chosen = Each bends the rules of the whole run. Choose as many as you like. { $count ->
    [0] None is chosen.
   *[other] { $count } chosen.
}
twists-none = These assets have no twists.

share-copy = Copy Result
share-copied = Copied: { $text }
share-daily = Wickward, the night of { $date }
share-reached = { $ending ->
    [Victory] Saw the dawn
    [Defeat] Fell in act { $act }, floor { $floor }
   *[Abandoned] Stopped in act { $act }, floor { $floor }
}

history-runs = Runs
history-totals = Totals
history-deeds = Deeds
history-score = Score { $score }
history-daily = The night of { $date }
totals-runs = Runs
totals-wins = Wins
totals-streak = Streak
totals-best-streak = Best streak
totals-best-score = Best score
totals-about-streak = Wins in a row. A run that is lost or abandoned ends it. A run from before there were scores counts in all but the best score.

compendium-known = { $count ->
    [0] Nothing here has a word that begins so.
   *[other] { $count } here · { $met } met · { $won } won with
}
compendium-met = Met
compendium-won = Won
compendium-about-met = A past run was offered it, had it or faced it.
compendium-about-won = A run that was won ended with it, or beat it on the way.
search-invite = { $device ->
    [mouse] Type to search
    [keyboard] Type to search
   *[other] Search
}
search-for = Search: { $text }
search-clear = Clear the search
search-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ

word-open = Open
record-title = The Record
record-journey = Journey
record-reached = Act { $act }, floor { $floor }
record-act = Act { $number }{ $known ->
    [true] : { $name }
   *[false] {""}
}
record-floor = Floor { $floor } · { $encounter }
record-on-the-road = On the road
record-left-with = Health { $hp } / { $most } · Flame { $flame }
record-about-chart = A bar for each floor, as it was left. A line marks each new act.
record-watch = Watch
record-again = Play Again
record-copy-seed = Copy Seed
record-save = Save to File
record-open = Open a Record
record-help = { $count ->
    [0] There is no record in { $folder }.
   *[other] These are the records in { $folder }.
} Put one there and it is listed. Opening one changes nothing of yours.
record-differs = Differs
record-differs-note = This encounter no longer plays out the same, since the game or a mod has changed. This is its stored result.
record-some-differ = { $count ->
    [one] One encounter no longer plays out the same, and shows its stored result.
   *[other] { $count } encounters no longer play out the same, and show their stored results.
}
record-missing = No longer in the game: { $list }
record-no-hero = Its hero is not in the game.
record-no-moves = It ended before its first move.
record-awaited = Its record is being read.
record-before-records = This run is from before there were records, so this is all that it stored.
record-too-old = Its moves are no longer kept. Only the last ten runs can be watched, or fewer if storage fills.
record-flawed = Its record { $flaw }.
record-refused = { $name } { $flaw }.
record-saved = The record is saved to { $place }.
record-not-saved = The record was not saved: { $cause }.
record-none-to-open = No record can be opened: { $cause }.
flaw-not-record = is not the record of a Wickward run

pick-passed = { $took ->
    [true] over { $list }
   *[false] Passed over { $list }
}
pick-alter = { $purpose ->
    [upgrade] Upgrade
    [remove] Remove
    [copy] Copy
   *[transform] Transform
} { $card }
pick-dismiss = Part from { $unit }
pick-part = Give up { $item }
pick-heal = Heal
pick-tend = Tend the wounded
pick-oil = A flask of oil
pick-burn = Burn for Flame

move-on = { $what } on { $target }
move-flared = { $card } (flared)
move-at-place = { $name } at { $place }
move-place = place { $place }
move-ground = the ground
move-newcomer = a newcomer
move-steps = { $count } { $way ->
    [left] left
    [right] right
    [up] up
   *[down] down
}
move-walks = { $unit } moves { $steps }
move-does = { $unit } { $deed }
move-walks-and = { $unit } moves { $steps } and { $deed }
move-attacks = attacks { $target }
move-uses = { $unit } uses { $ability } on { $target }
move-kindles = lights a brazier
move-waits = { $unit } waits
move-picks = Pick { $card }
move-answers = Choose option { $number }
move-travels = On to floor { $floor }: { $kind }
move-takes-nothing = Take nothing more

watch-title = { $what ->
    [played] As you played it
    [better] The better line
    [retry] Trying it again
   *[floor] Replay · Act { $act }, floor { $floor }
}
watch-next = Next ({ $number } of { $count }): { $next }
watch-outcome = { $sure ->
    [true] That
   *[false] With the luck that you had, that
} line { $named ->
    [true] costs { $name }
   *[false] loses
} { $lost ->
    [0] no
   *[other] { $lost }
} health.
watch-step = Step
watch-play = Play
watch-faster = Faster
watch-pause = Pause
watch-next-floor = Skip
watch-try = Try It
watch-only = This is a replay. Step or Play moves it on.
watch-no-more = There is no more of it that way.

look-title = Second Look
look-button = Second Look{ $count ->
    [0] {""}
   *[other] : { $count } turn{ plural }
}
look-button-working = Second Look… { $percent }%
look-working = Looking over the run… { $percent }%
look-found = { $count ->
    [0] The second look found no turn with a clearly better line.
    [one] There was one turn with a better line to be found.
   *[other] There were { $count } turns with a better line to be found.
}
look-unread = { $count ->
    [one] One encounter no longer plays out the same, and was passed over.
   *[other] { $count } encounters no longer play out the same, and were passed over.
}
look-about = Each turn is judged by what you could see at the time, and never by the draws and rolls that followed.
look-you-played = You played
look-better = Better
look-watch-played = Watch Yours
look-watch-better = Watch Better
look-try = Try Again
verdict-title = { $grade ->
    [best] Well Played
    [better] Better
   *[same] No Better Yet
}
verdict-lost = This time { $named ->
    [true] { $name } lost
   *[false] the turn cost
} { $lost ->
    [0] no
   *[other] { $lost }
} health.
verdict-before = Your first line loses { $before }, and the better one { $best }.
verdict-play-on = Play On

remark-title = Act { $act }, floor { $floor }, turn { $turn } · { $against }
remark-amount = { $sure ->
    [true] { $mean ->
        [0] none
       *[other] { $mean }
    }
   *[false] { $mean } on average ({ $range })
}
remark-lost = { $who ->
    [company] The company
   *[hero] You
} { $sure ->
    [true] lost { $amount } health here.
   *[false] stood to lose health here: { $amount }.
}
remark-loses = This way loses { $amount }.
remark-fell = { $who ->
    [hero] You
   *[friend] { $name }
} { $sure ->
    [true] fell here.
   *[false] stood to fall here: a chance of { $chance }.
}
remark-stands = This way { $sure ->
    [true] { $who ->
        [hero] you live.
       *[friend] { $name } lives.
    }
   *[false] it is { $chance }.
}
remark-about-percent = { $percent ->
    [0] under 5%
    [100] over 95%
   *[other] about { $percent }%
}
remark-only-end-turn = Only End Turn
remark-midway = Both lines start partway through the turn, just after a draw or a roll.
remark-spends-flame = It costs { $sure ->
    [true] { $flame }
   *[false] up to { $flame }
} Flame that you kept.
remark-spends-draughts = It uses up { $draughts }, which you kept.
remark-endangers = It raises { $name }'s chance of falling from { $was } to { $now }.
remark-company = The whole company loses { $now }, against { $was }.
remark-wins = { $sure ->
    [true] It wins the fight there and then.
   *[false] Its chance to win the fight there and then is { $chance }.
}
remark-kills = It brings down { $count } more{ $sure ->
    [true] .
   *[false] , on average.
}
remark-deals = It takes { $amount } { $way ->
    [less] less
   *[more] more
} health from the enemy{ $sure ->
    [true] .
   *[false] , on average.
}
remark-exact = The figures are exact, over every roll.
remark-sampled = There were too many rolls to count, so the figures are from { $count } playouts.
