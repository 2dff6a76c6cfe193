//! What the screens say and ask about runs that are stored but not being played. It holds no id, so it outlives a mod.

use super::parts::legend;
use crate::content::Content;
use crate::content::text::message::say;
use crate::rules::position::Gone;
use crate::rules::run::{Phase, Run};

/// What the player asks of the machine's files.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileAction {
    /// The kept run at this place in the list.
    BringBack(usize),
    Delete(usize),
    /// Go with what another copy of the game has saved.
    OpenNewer,
    /// Go on with this copy's run.
    Insist,
    Export,
    ChooseImport,
    /// The file at this place in the list.
    Import(usize),
    /// That of the past run that is open.
    SaveRecord,
    ChooseRecord,
    ChooseMod,
    /// The mod at this place in the list.
    RemoveMod(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Export,
    Record,
    Mod,
}

/// Enough of a run to tell it from another.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSummary {
    /// The id of the hero's picture.
    pub figure: String,
    pub hero: String,
    pub place: String,
    pub party: String,
}

impl RunSummary {
    pub fn of(content: &Content, run: &Run) -> Self {
        let (party, hero) = (&run.party, &content.heroes[run.party.hero]);
        let doing = match (run.combat(), run.node().filter(|_| run.phase != Phase::Map)) {
            (Some(combat), Some(node)) => {
                say!(content, "kept-turn", node = legend::word(content, node), turn = combat.turn())
            }
            (None, Some(_)) if matches!(run.phase, Phase::Reward(_)) => content.words("kept-reward").to_owned(),
            (_, node) => node.map_or(content.words("kept-map").to_owned(), |node| legend::word(content, node)),
        };
        let cards = say!(content, "count-cards", count = party.cards(content).count());
        Self {
            figure: content.name(hero.unit).to_owned(),
            hero: hero.name.clone(),
            place: say!(content, "kept-act-floor", act_number = run.act_number(), floor = run.floor(), doing = doing),
            party: say!(
                content,
                "kept-health-seed",
                hp = party.hp,
                max_hp = party.max_hp,
                cards = cards,
                seed = run.seed
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeptRun {
    /// Or why it cannot be opened, as a sentence.
    pub summary: Result<RunSummary, String>,
    pub kept_as: KeptAs,
    /// Mods that it was played with, and would have to do without.
    pub lacks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeptAs {
    /// It is the saved run, but cannot be continued as it is.
    Saved,
    SetAside,
    Abandoned,
}

/// What another copy of the game has done to the save.
#[derive(Clone, Debug, PartialEq)]
pub enum ConflictSummary {
    Saved(Result<RunSummary, String>),
    Ended,
}

/// A folder's exports or records, newest first.
#[derive(Clone, Debug, Default)]
pub struct ExportList {
    pub folder: String,
    pub files: Vec<String>,
}

pub fn restart_notice(content: &Content, gone: Gone) -> String {
    let what = match gone {
        Gone::Move => content.words("kept-enemy-no"),
        Gone::Pick => content.words("kept-card-no"),
        Gone::Stage => content.words("kept-event-no-longer"),
        Gone::Choice => content.words("kept-event-no"),
        Gone::Cell => content.words("kept-board-changed"),
    };
    say!(content, "kept-encounter-starts-again", what = what)
}
