//! Finding again, in content that has changed, what a run points at by position.

/// What an encounter had got to, and can no longer find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gone {
    Move,
    Pick,
    Stage,
    Choice,
    Cell,
}

/// The place of `name` among `names`, which is `was` if that still has it.
pub(super) fn find_again<'a>(
    was: usize,
    name: Option<&str>,
    mut names: impl Iterator<Item = &'a String> + Clone,
) -> Option<usize> {
    match names.clone().nth(was) {
        Some(there) if name.is_none_or(|name| name == there) => Some(was),
        _ => names.position(|there| Some(there.as_str()) == name),
    }
}
