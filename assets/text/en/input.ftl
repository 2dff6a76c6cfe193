### Whatever speaks of the device in use. $device is mouse, touch, keyboard or pad.

choose-it = { $device ->
    [touch] Tap
    [keyboard] Choose
    [pad] Choose
   *[mouse] Click
}
look-at-it = { $device ->
    [touch] Hold a finger on
    [keyboard] Move the focus to
    [pad] Move the focus to
   *[mouse] Point at
}

## The first run's hints. $confirm and $next_card name a key or a button.

hint-route = Climb to the boss by any path. { look-at-it } a node, or anything in the game, to learn what it is.
hint-play-card = { $device ->
    [touch] Tap a card to see it large and then tap its target, or drag it there.
    [keyboard] Press a card's number, move to its target with the arrows, and press { $confirm }.
    [pad] Go through your cards with { $next_card }. Press { $confirm } on one, and then on its target.
   *[mouse] Drag a card to its target, or click the card and then the target.
} Each costs the energy in its corner.
hint-intent = Every enemy shows its next move. The number is exactly what it will deal, and { -block } absorbs it.
hint-end-turn = Out of energy. The note by End Turn says what ending it will cost you, and Undo takes back a card.
hint-statuses = Icons under a health bar are statuses. { look-at-it } one for its rule, and for how long it lasts.
hint-reward = Take a card only if it suits your deck. Every card that you skip makes the good ones come round sooner.
hint-orders = { choose-it } one of your company, then a blue cell to move or a foe to attack. You see the odds before any blow. { $device ->
    [touch] Drag the board to see more of it, and pinch to zoom.
   *[mouse] {""}
}
hint-danger = { look-at-it } a cell while a unit is selected, to see what could befall it there. Companions who fall are only wounded.
hint-field-cards = Your cards reach any lit cell. They never miss and skip DEF, and { -block } can go to a friend.
hint-flame = Each step burns Flame. A high Flame keeps the dark off your enemies, and a low one pays better rewards.
hint-flare = Flare spends Flame to make your next card happen twice. If the second pass kills, the Flame comes back.
hint-dark = Your lantern does not reach this enemy, so it is Emboldened and hits harder. More Flame, or a pull, lights it.
hint-burn = If no card is worth its place in your deck, burn the reward for Flame.
hint-plans = The mark over each foe is whom it will strike, and how hard. Foes outside your lantern's light hit harder.
hint-brazier = A unit beside a brazier can light it in place of attacking. { choose-it } the unit, and then the brazier.
hint-wind-up = A wound-up blow falls next turn on whoever stands on its cells. Step off them, or push a foe onto them.
hint-arrival = A foe arrives on each violet mark next turn. Standing there keeps it back, and hurts.
hint-perk = Someone has earned a perk. Choose it under Company, whenever you like.
hint-camp = Choose one thing to do at each camp. Health is restored in full when an act ends.

## How to do things

how-to-drink = { choose-it } it, then its target.
how-to-pour-out = For use in a fight. { choose-it } it to throw it away.
how-to-browse = { choose-it } it to look through it
how-to-flare = { choose-it } it, then play a card
how-to-use-ability = In place of attacking. { choose-it } it, then its target
how-to-seed = The same seed and the same choices give the same run. { choose-it } it for a keypad{ $device ->
    [touch] .
    [pad] .
   *[mouse] , or type digits.
}
how-to-upgrade = { $device ->
    [touch] Each is shown as it will become
   *[mouse] { look-at-it } a card to see what it becomes
}
how-to-play = { $device ->
    [touch]
        Tap a card and then its target, or drag it there. Tap it again to put it back.
        Hold a finger on anything to learn what it is, or on a target to see what would happen.
        Drag a board to move it, and pinch to zoom.
    [keyboard]
        Move the focus with the arrows, and press { $confirm } to act. { $back } puts back or cancels.
        A card's number picks it up. Whatever has the focus explains itself.
    [pad]
        Move the focus with the direction pad or the left stick, and press { $confirm } to act. { $back } puts back or cancels.
        { $next_card } goes through your cards. Whatever has the focus explains itself.
   *[mouse]
        Drag a card to its target, or click the card and then the target. A right-click puts back or cancels.
        Point at anything to learn what it is.
        Drag a board to move it, and turn the wheel to zoom.
}

## Keys and buttons

key-name = { $key ->
    [escape] Esc
    [enter] Enter
    [space] Space
    [tab] Tab
    [backtab] Shift+Tab
    [left] Left
    [right] Right
    [up] Up
    [down] Down
    [pageup] Page Up
    [pagedown] Page Down
    [backspace] Backspace
   *[f5] F5
}
pad-name = { $button ->
    [a] A
    [b] B
    [x] X
    [y] Y
    [lb] LB
    [rb] RB
    [lt] LT
    [rt] RT
    [select] Select
    [start] Start
    [ls] LS
    [rs] RS
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
}
shortcut-slot = Card or choice { $place }
shortcut-name = { $shortcut ->
    [confirm] Act on the focus
    [back] Back, or cancel
    [up] Focus up
    [down] Focus down
    [left] Focus left
    [right] Focus right
    [next] Next in order
    [previous] Previous in order
    [next_card] Next card
    [previous_card] Previous card
    [page_up] Scroll up
    [page_down] Scroll down
    [menu] Menu
    [deck] Deck
    [map] Map
    [log] Fight log
    [company] Company
    [end_turn] End the turn
    [flare] Flare
    [undo] Undo
    [next_unit] Next unit
    [wait] Unit waits
    [danger] Show danger
    [ability] Unit's ability
    [zoom_in] Zoom in
    [zoom_out] Zoom out
    [fight] Fight, in a forecast
    [burn] Burn a reward
    [yes] Answer yes
    [no] Answer no
    [workshop] Workshop, with a mod or a scenario
   *[restart] Read the files again
}

## For a screen reader

reader-region = { $region ->
    [notices] Notices
    [hand] Hand
    [controls] Controls
    [board] Board
    [bar] Top bar
    [belt] Belongings
   *[scene] Scene
}
reader-scene = { $scene ->
    [Menu] Main menu
    [NewRun] New run
    [Map] Map
    [Battle] Battle
    [Skirmish] Skirmish
    [Event] Event
    [Shop] Shop
    [Reward] Reward
    [Treasure] Treasure
    [Camp] Camp
   *[RunEnd] End of the run
}
reader-node = { $kind }, floor { $floor }, column { $column }{ $state ->
    [here] , you are here
    [visited] , visited
    [closed] , out of reach
   *[ahead] {""}
}{ $count ->
    [0] {""}
    [one] , leads to column { $exits }
   *[other] , leads to columns { $exits }
}
reader-unit = { $name }, { $standing ->
    [foe] foe
    [selected] selected
    [ready] ready
   *[spent] has acted
}, { $hp } of { $most } health
reader-binding = { $action }, { $device ->
    [pad] gamepad button
   *[keyboard] key
}: { $is_bound ->
    [true] { $bound }
   *[false] none
}
