//! What a mod adds to acts and shops without restating them: line-ups, offers and boards.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::Rulebook;
use crate::content::campaign::Staple;
use crate::content::enemy::MOST_ENEMIES;
use crate::content::id::{ActId, CardId, EnemyId, ShopId};
use crate::content::line_up::LineUp;

#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "WrittenLineUp")]
#[schemars(with = "WrittenLineUp")]
pub(super) struct AddedLineUp {
    acts: Vec<ActId>,
    rank: Rank,
    line_up: LineUp,
}

impl TryFrom<WrittenLineUp> for AddedLineUp {
    type Error = &'static str;

    fn try_from(WrittenLineUp { acts, rank, enemies, places }: WrittenLineUp) -> Result<Self, Self::Error> {
        Ok(Self { acts, rank, line_up: LineUp::placed(enemies.0, places)? })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WrittenLineUp {
    /// Empty means every act.
    #[serde(default)]
    acts: Vec<ActId>,
    rank: Rank,
    enemies: Foes,
    #[serde(default)]
    places: Vec<u8>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Rank {
    Easy,
    Battle,
    Elite,
    Boss,
}

#[derive(Deserialize, JsonSchema)]
#[serde(try_from = "Vec<EnemyId>")]
#[schemars(with = "Vec<EnemyId>")]
struct Foes(Vec<EnemyId>);

impl TryFrom<Vec<EnemyId>> for Foes {
    type Error = &'static str;

    fn try_from(foes: Vec<EnemyId>) -> Result<Self, Self::Error> {
        (1..=MOST_ENEMIES).contains(&foes.len()).then_some(Self(foes)).ok_or("a line-up has 1 to 5 enemies")
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenOffer {
    /// Empty means every shop.
    #[serde(default)]
    shops: Vec<ShopId>,
    card: CardId,
    price: u16,
    stock: Option<u8>,
    picture: Option<String>,
}

pub(super) fn merge(content: &mut Rulebook, line_ups: Vec<AddedLineUp>, offers: Vec<WrittenOffer>) {
    for AddedLineUp { acts, rank, line_up } in line_ups {
        for act in content.acts.chosen_mut(&acts) {
            let list = match rank {
                Rank::Easy => &mut act.easy,
                Rank::Battle => &mut act.battles,
                Rank::Elite => &mut act.elites,
                Rank::Boss => &mut act.bosses,
            };
            list.push(line_up.clone());
        }
    }
    for WrittenOffer { shops, card, price, stock, picture } in offers {
        for shop in content.shops.chosen_mut(&shops) {
            shop.staples.retain(|staple| staple.card != card);
            shop.staples.push(Staple {
                card,
                price,
                stock: stock.unwrap_or(1),
                picture: picture.clone(),
                upgraded_price: None,
            });
        }
    }
    for (id, board) in content.boards.iter().filter(|(_, board)| !board.acts.is_empty()) {
        for act in content.acts.chosen_mut(&board.acts).filter(|act| !act.boards.contains(&id)) {
            act.boards.push(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Content;
    use crate::content::line_up::LineUp;
    use crate::content::testing::{bench, bench_folder, folder};

    #[test]
    fn line_ups_offers_and_boards_join_what_is_there() {
        let data = "[[line_up]]\nrank = 'elite'\nenemies = ['training_dummy', 'sparring_partner']\n\
                    [[offer]]\ncard = 'strike'\nprice = 9\n[[offer]]\ncard = 'strike'\nprice = 7";
        let joining = r#"<properties><property name="acts" value="all"/></properties></map>"#;
        let map = include_str!("../bench/yard.tmx").replace("</map>", joining);
        let extra = folder("mod", &[("data/mod.toml", data), ("maps/glade.tmx", &map)]);
        let (plain, modded) = (bench(""), Content::load(&[bench_folder(), extra]).unwrap());
        for (id, act) in modded.acts.iter() {
            let pair = vec![modded.id("training_dummy"), modded.id("sparring_partner")];
            assert_eq!(act.elites, [plain.acts[id].elites.clone(), vec![LineUp::of(pair)]].concat());
            assert_eq!(act.battles, plain.acts[id].battles);
            assert_eq!(act.boards, [plain.acts[id].boards.clone(), vec![modded.id("glade")]].concat());
            let strikes = modded.shops[act.shop].staples.iter().filter(|staple| staple.card == modded.id("strike"));
            assert_eq!(strikes.map(|staple| (staple.price, staple.stock)).collect::<Vec<_>>(), [(7, 1)]);
        }
    }
}
