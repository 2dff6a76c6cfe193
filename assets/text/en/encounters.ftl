### Events, shops, rewards and camps, and the things that they give.

## Camp

camp-name-line = { $name }: “{ $line }”
camp-heal = Heal { $healed }
camp-of = ({ $percent }% of { $most }).
camp-of-is = ({ $percent }% of { $most } is { $sum }).
camp-rest = Rest
camp-mend = Mend
camp-upgrade-card = Upgrade a card.
camp-tend = Tend
camp-bring-back = Bring back every wounded companion.
camp-camp = Camp
camp-fire-gives = The fire gives the lantern up to { $camp_flame } Flame
word-continue = Continue
camp-move = Move On

## Event

word-fight = Fight
event-choose-every = Choose one. Every cost and every chance is as it is shown.

## Offer

offer-card-removal = Card Removal
offer-remove-card = Remove a card from your deck. The price rises each time.
offer-flask-oil = Flask of Oil
offer-gain-flame = Gain { $oil_flame } Flame.
offer-game-no = The game has no such card or item.
offer-sale-was = Sale: was { $usual }
offer-sale = On sale
offer-marked-down = Marked down from { $usual } to { $marked_price } gold.
offer-sold = SOLD
offer-left = { $stock } left
offer-price = Price
offer-gold = { $gold } gold
offer-buy = Buy
offer-buy-gold = Buy { $name } for { $gold } gold

## Reward

reward-take-two = Take one of the two
reward-leave-both = Leave Both
reward-leave = Leave It
reward-add-card = Add a card to your deck, or burn them all for Flame
reward-company-full = Your company is full: if one of these joins, someone has to leave
reward-make-room = To make room, choose one of your draughts and throw it away
reward-these-will = One of these will join your company
reward-find-more-thing = You find one more thing
reward-take-one = Take one
reward-skip = Skip
reward-burn-flame = { $gain ->
    [0] Burn: no Flame to gain
   *[other] Burn: +{ $gain } Flame
}
reward-take = Take { $name }
reward-burn = Burn
reward-take-no = Take no card, and gain { $most } Flame, as far as the lantern has room: { $before } → { $after }.
reward-treasure = Treasure
word-victory = Victory
reward-begun = Begun { $level }: { $bonus }

## Shop

shop-greeting = “{ $greeting }”
shop-deck = Your Deck
shop-leave-shop = Leave Shop
shop-bought-gold = Bought { $name } for { $paid } gold.

## Choice

choice-needs = Needs { $need_noun }
choice-go = go on
choice-nothing-gained = nothing gained

## Entry

entry-rest-run = Rest of the run
entry-usual-rules = The usual rules.
word-card = Card
entry-use = One use
entry-companion = Companion
entry-card = Card:
entry-atk-def =
    ATK { $atk } · DEF { $def } · SPD { $spd }
    Hit { $hit } · Eva { $eva }
    Move { $movement } · Range { $range }
entry-hit = On a hit:
entry-every-fight = In every fight
entry-skirmishes = In skirmishes
entry-from = From { $before } to { $after }.
word-health = Health
entry-maximum-health = Maximum health
word-gold = Gold
entry-now-costs = It now costs { $energy }.
entry-upgraded = Upgraded
entry-remembered = Remembered
entry-later-encounter = A later encounter may turn on this.
entry-absent-card = Absent, with card and passive, until tended at a camp or the act ends.
entry-wounded = Wounded
entry-until-tended = Until tended
entry-tended = Tended
entry-back-company = Back in the company, with card and passive.
entry-rank = Rank { $rank }
entry-stronger-hard-fight = Stronger for a hard fight won. A perk waits to be chosen, under Company.
entry-stronger-hard = Stronger for a hard fight won.
entry-joins = { $name } joins
entry-leaves = { $name } leaves

## Results

results-results = Results
