//! Shorthand for a scenario on the bench and the vocabulary mod. A list of ids is one string, with spaces between.

use super::audit::Audit;
use super::scene::Scene;
use crate::content::testing::vocabulary;
use crate::rules::testing::Trial;

/// So that a test can win any card battle through real commands.
const SMITE: &str = "[[card]]\nid = 'smite'\nname = 'Smite'\nkind = 'skill'\nrarity = 'special'\ncost = 0\ninnate = true\n\
                     retain = true\neffects = [{ do = 'damage', amount = 999, times = 2, to = 'all_enemies' }]\n";

/// The bench has no such row, so the dark feeds no one unless a test asks for it.
const EMBOLDENED: &str = "[[status]]\nkey = 'EMBOLDENED'\ntitle = 'Emboldened'\nstacking = 'longest'\n\
                          modifiers = [{ of = 'damage_dealt', percent = 130 }]\n";

#[derive(Default)]
pub struct Stage {
    content: String,
    hand: Option<String>,
    deck: String,
    player: Vec<String>,
    enemies: Vec<String>,
    units: Vec<String>,
}

/// A fight that opens with this hand and 9 energy. The rest of the deck is empty unless it is given.
pub fn hand(cards: &str) -> Stage {
    Stage { hand: Some(list(cards)), ..deck("") }.player("energy = 9")
}

/// A scene in which cards are dealt as usual.
pub fn deck(cards: &str) -> Stage {
    Stage::default().deck(cards)
}

fn list(ids: &str) -> String {
    format!("{:?}", ids.split_whitespace().collect::<Vec<_>>())
}

impl Stage {
    /// One more data file.
    pub fn content(self, text: &str) -> Self {
        Self { content: text.into(), ..self }
    }

    pub fn in_the_night(self) -> Self {
        self.content(EMBOLDENED)
    }

    pub fn flame(self, flame: u8) -> Self {
        self.player(&format!("flame = {flame}"))
    }

    /// Dummies of 30 health on these places.
    pub fn row(self, places: &[u8]) -> Self {
        places.iter().fold(self, |stage, place| stage.enemy("training_dummy", &format!("hp = 30, place = {place}")))
    }

    pub fn deck(self, cards: &str) -> Self {
        Self { deck: list(cards), ..self }
    }

    /// A line of `[player]`.
    pub fn player(mut self, line: &str) -> Self {
        self.player.push(line.into());
        self
    }

    pub fn draw(self, cards: &str) -> Self {
        self.player(&format!("draw = {}", list(cards)))
    }

    pub fn items(self, items: &str) -> Self {
        self.player(&format!("items = {}", list(items)))
    }

    pub fn enemy(mut self, id: &str, fields: &str) -> Self {
        self.enemies.push(format!("{{ id = '{id}', {fields} }}"));
        self
    }

    pub fn dummies(self, count: usize) -> Self {
        (0..count).fold(self, |stage, _| stage.enemy("training_dummy", ""))
    }

    /// No unit misses.
    fn unit(mut self, side: &str, id: &str, (x, y): (i16, i16), fields: &str) -> Self {
        self.units.push(format!("{{ side = '{side}', id = '{id}', at = [{x}, {y}], hit = 200, {fields} }}"));
        self
    }

    pub fn hero(self, x: i16, y: i16) -> Self {
        self.friend("warden", x, y)
    }

    pub fn friend(self, id: &str, x: i16, y: i16) -> Self {
        self.unit("player", id, (x, y), "")
    }

    pub fn foe(self, id: &str, x: i16, y: i16) -> Self {
        self.foe_with(id, x, y, "")
    }

    pub fn foe_with(self, id: &str, x: i16, y: i16, fields: &str) -> Self {
        self.unit("enemy", id, (x, y), fields)
    }

    /// Against one dummy, unless enemies are given.
    pub fn battle(self) -> Scene {
        let dummies = usize::from(self.enemies.is_empty());
        self.dummies(dummies).open("scene = 'battle'")
    }

    pub fn field(self) -> Scene {
        self.open("scene = 'skirmish'\nmap = 'lamp_quay'")
    }

    /// Braziers on 2,0 and 6,0, a fort on 3,2, a sump on 3,4, a chest on 5,4, a captive on 0,4, and an arrival on 7,4.
    pub fn wharf(self) -> Scene {
        self.open("scene = 'skirmish'\nmap = 'wick_wharf'")
    }

    pub fn map(self) -> Scene {
        self.open("scene = 'map'")
    }

    pub fn event(self, id: &str) -> Scene {
        self.open(&format!("scene = 'event'\nevent = '{id}'"))
    }

    /// `head` is the scenario's first lines.
    pub fn open(self, head: &str) -> Scene {
        let Self { content, hand, deck, player, enemies, units } = self;
        let hand = hand.map(|cards| format!("hand = {cards}")).unwrap_or_default();
        let (enemies, units, player) = (enemies.join(", "), units.join(", "), player.join("\n"));
        let text =
            format!("{head}\nenemies = [{enemies}]\nunits = [{units}]\n[player]\ndeck = {deck}\n{hand}\n{player}");
        Scene(Audit::new(Trial::on(vocabulary(&format!("{SMITE}{content}")), &text)))
    }
}
