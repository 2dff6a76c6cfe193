### What happens between fights: gains, prices, needs, items on the road, and difficulties.

## Gains. $count is how many times one is given.

gains = { $loss ->
    [yes] lose
   *[no] gain
}
copies = { $count ->
    [one] {""}
   *[other] × { $count }
}
some = { $count ->
    [one] a
   *[other] { $count }
}
gain-health = { $loss ->
    [yes] lose { $amount } health
   *[no] heal { $amount }
}
gain-max-health = { gains } { $amount } maximum health
gain-gold = { gains } { $amount } gold
gain-flame = { gains } { $amount } { -flame }
gain-card = gain the card { $card } { copies }
gain-item = { $kind ->
    [curse] curse:
   *[other] gain
} { $item } { copies }
gain-companion = { $unit } joins you
gain-random = gain { some } random { $lot ->
    [rare_card] rare card
    [keepsake] keepsake
    [draught] draught
    [curse] curse
    [twist] twist
   *[card] card
}{ plural }
gain-random-companion = { $count ->
    [one] a companion joins you
   *[other] { $count } companions join you
}
gain-remove = remove { some } card{ plural }
gain-upgrade = upgrade { some } card{ plural }
gain-copy = copy { some } card{ plural }
gain-transform = transform { some } card{ plural } of your choice
gain-lift-curse = { $count ->
    [one] lift your oldest curse
   *[other] lift your { $count } oldest curses
}
gain-mark = the road will remember { $mark }

## Prices, needs and fights

noun-health = { $amount } health
noun-max-health = { $amount } maximum health
noun-gold = { $amount } gold
noun-flame = { $amount } { -flame }
need-level = a { level } lantern
noun-item = a { $kind ->
    [draught] draught
    [curse] curse
   *[keepsake] keepsake
}
need-any-companion = an unwounded companion
need-mark = { $mark }
price-card = { $card } from your deck
price-whole = Costs { $parts }
fight-battle = fight { $enemies }
fight-enemies = { $enemy } { copies }
fight-skirmish = fight a skirmish
fight-prize = (if you win, { $gains })

## Items

item-on-pickup = when taken, { $gains }
item-on-setting-out = as you set out, { $gains }
item-after-fight = after each fight, { $gains }
item-journey = { $occasion }, { $gains } { limit }
item-camp = camps also offer { $label }: { $gains } { limit }
milestone-travel = at each step on the map
milestone-enter = when you reach { $node ->
    [elite] an elite
    [skirmish] a skirmish
    [event] an event
    [shop] a shop
    [camp] a camp
    [treasure] a treasure
    [boss] a boss
   *[battle] an ordinary battle
}
milestone-rest = when you rest at a camp
milestone-purchase = after each purchase
milestone-card-gained = when { $card } joins your deck
milestone-card-removed = when { $card } is removed from your deck
milestone-card-upgraded = when { $card } in your deck is upgraded
milestone-new-act = as each new act begins
milestone-reward-burnt = when you burn a reward

## Difficulties

difficulty-enemies = { $fight ->
    [battle] ordinary enemies
    [elite] elites
    [boss] bosses
    [skirmish] skirmish foes
   *[any] enemies
}
difficulty-enemy-health = { $enemies } start with { $size }% { way } health
difficulty-enemy-status = { $enemies } start with { $status }
difficulty-camps = camps heal { $percent }%
difficulty-health = you have { $size } { way } health
difficulty-item = you carry { $item }
