//! Suggests the word that was meant.

/// "; did you mean `x`?" when one of `known` is near `wrong`, and otherwise nothing.
pub fn did_you_mean<'a>(wrong: &str, known: impl Iterator<Item = &'a str>) -> String {
    let wrong = wrong.chars().take(64).collect::<String>().to_lowercase();
    known
        .filter(|word| word.len() <= 2 * wrong.len() + 2)
        .map(|word| (strsim::osa_distance(&wrong, &word.to_lowercase()), word))
        .filter(|&(distance, word)| distance <= (word.len().max(wrong.len()) / 3).max(1))
        .min()
        .map(|(_, word)| format!("; did you mean `{word}`?"))
        .unwrap_or_default()
}
