//! Reads a scenario file.

use super::document::Document;
use super::files::{AnyCase, Source, Unreadable, beside};
use super::mistake::Mistake;
use crate::content::Content;
use crate::content::scenario::Scenario;

impl Scenario {
    /// Reads and checks a scenario. A map file that it names is added to `content`.
    pub fn read(source: &dyn Source, path: &str, content: &mut Content) -> Result<Self, Mistake> {
        let bytes = source.read(path).map_err(|cause| Mistake::in_file(path, cause.to_string()))?;
        let document = Document::read(path, &bytes)?;
        let mut scenario: Self = content.names.scope(|| document.parse())?;
        if let Some(map) = &scenario.map {
            let file = beside(path, map.get_ref());
            scenario.board = Some(match content.find(map.get_ref()) {
                Some(shipped) => shipped,
                None if AnyCase(source).read(&file) == Err(Unreadable::Missing) => {
                    return Err(document.mistake(map.span().start, format!("there is no map file `{file}`")));
                }
                None => {
                    let board = content.read_board(source, &file);
                    content.adopt_board(board.map_err(|fault| document.mistake(map.span().start, fault.to_string()))?)
                }
            });
        }
        scenario.check(content).map_err(|(offset, cause)| document.mistake(offset, cause))?;
        Ok(scenario)
    }
}
