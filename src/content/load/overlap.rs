//! Names what two mods both change, since only the later one has its way.

use rustc_hash::FxHashMap;

use super::files::Folder;
use super::manifest::Manifest;
use super::mistake::Mistake;

/// Something that a mod sets.
pub(super) struct Change {
    pub layer: usize,
    pub subject: String,
    /// A dotted path. Empty for the whole.
    pub field: String,
    pub place: Mistake,
}

impl Change {
    /// Whether it undoes any of `earlier`. Changing one field of another mod's entry undoes nothing that was a change.
    fn undoes(&self, earlier: &Self) -> bool {
        let holds = |outer: &str, inner: &str| format!("{inner}.").starts_with(&format!("{outer}."));
        self.field.is_empty() || holds(&self.field, &earlier.field) || holds(&earlier.field, &self.field)
    }
}

/// `changes` are in the order of their folders. A mod is free to change those that it says it needs.
pub(super) fn find(changes: &[Change], folders: &[Folder], manifests: &[Manifest]) -> Vec<Mistake> {
    let (mut before, mut found) = (FxHashMap::<&str, Vec<&Change>>::default(), Vec::new());
    for change in changes {
        let earlier = before.entry(&change.subject).or_default();
        let is_needed = |it: &Change| manifests[change.layer].needs_mod(&folders[it.layer], &manifests[it.layer]);
        let undone = earlier.iter().rev().find(|it| it.layer != change.layer && change.undoes(it) && !is_needed(it));
        found.extend(undone.map(|Change { place, field, .. }| {
            let field = [field, &change.field].into_iter().find(|it| !it.is_empty());
            let what = field.map(|field| format!("`{field}` of ")).unwrap_or_default() + &change.subject;
            let line = place.line.map(|line| format!(":{line}")).unwrap_or_default();
            change.place.saying(format!("{}{line} also changes {what}, and this later mod wins", place.file))
        }));
        earlier.push(change);
    }
    found
}
