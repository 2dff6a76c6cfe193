### A card's own words, and cards as things that effects work on.

card-unplayable = { KEYWORD("UNPLAYABLE", "Unplayable") }
card-innate = { KEYWORD("INNATE", "Innate") }
card-retain = { KEYWORD("RETAIN", "Retain") }
card-fleeting = { KEYWORD("FLEETING", "Fleeting") }
card-exhaust = { KEYWORD("EXHAUST", "Exhaust") }
card-reach = on a board, reaches { $count } step{ plural }
card-needs = play only if { $condition }
card-refused = this can be played only if { $condition }
card-held = if this is in your hand as your turn ends, { $effects }
card-tally = { $noun }: { $count }
tag-list = tag{ plural }: { $tags }

## Which cards

cards-sort =
    { $upgraded ->
        [yes] upgraded
        [no] unupgraded
       *[any] {""}
    } { $cost ->
        [energy] { $energy }-cost
        [x] X-cost
        [unplayable] unplayable
       *[any] {""}
    } { $tag } { $kind ->
        [named] { $card } { $count ->
            [one] {""}
           *[other] cards
        }
        [attack] attack{ plural }
        [skill] skill{ plural }
        [power] power{ plural }
        [junk] junk card{ plural }
       *[any] card{ plural }
    }
cards-source = { $from ->
    [draw] your draw pile
    [discard] your discard pile
    [exhaust] your { -exhaust } pile
    [top] the top card of your draw pile
    [this] this card
    [that] that card
    [last] the last card played
   *[hand] your hand
}
cards-destination = { $into ->
    [draw] your draw pile
    [top] the top of your draw pile
    [discard] your discard pile
    [exhaust] your { -exhaust } pile
   *[hand] your hand
}
cards-into = { $into ->
    [same] {""}
    [top] on top of your draw pile
   *[other] into { cards-destination }
}
cards-single = { cards-source } { $open ->
    [no] (if it is { $sort })
   *[yes] {""}
} { $pick ->
    [up_to] , if you wish,
   *[other] {""}
}
cards-top = the top { $depth } cards of your draw pile
cards-whole-pile = { $taken ->
    [in] every card in { cards-source }
   *[other] { cards-source }
}
cards-picked = { $pick ->
    [all] all
    [up_to] up to { $amount }
    [random] { $amount } random
   *[exactly] { $amount }
} { $sort } { cards-place }
cards-place = { $from ->
    [top] from the top { $depth } of your draw pile
   *[other] { $taken ->
        [unsaid] { $pick ->
            [all] in your hand
           *[other] {""}
        }
        [in] in { cards-source }
       *[from] from { cards-source }
    }
}

## What is done with them

cards-discard = { you } discard { $cards } { $scaling }
cards-exhaust = { you } { -exhaust } { $cards } { $scaling }
cards-move = { you } { $into ->
    [draw] shuffle
   *[other] put
} { $cards } { cards-into } { $scaling }
cards-copy = { you } copy { $cards } { $scaling } { $into ->
    [top] onto your draw pile
   *[other] { cards-into }
} { $times }
cards-upgrade = { you } upgrade { $cards } for this fight { $scaling }
cards-transform = { it } turn{ s } { $cards } into { $card } { $count ->
    [one] {""}
   *[other] cards
} for this fight { $scaling }
cards-transform-randomly = { it } turn{ s } { $cards } into { $count ->
    [one] a random card
   *[other] random cards
} for this fight { $scaling }
cards-play = { you } play { $cards } for free { $scaling }
cards-change-cost = { it } make{ s } { $cards } cost { $energy } { $way ->
    [set] {""}
   *[other] { way }
} { $period ->
    [turn] this turn
   *[other] this fight
} { $scaling }
cards-handled = { $handled ->
    [drawn] drawn
    [added] added
    [discarded] discarded
    [exhausted] exhausted
    [copied] copied
    [upgraded] upgraded
    [changed] changed
    [played] played
   *[moved] moved
}
