//! The limit on nesting, measured before a parser recurses into a file.

/// The deepest that a file may nest.
pub const MOST_LEVELS: usize = 64;
pub const TOO_DEEP: &str = "the file has more than 64 levels of nesting";

/// Where lists, tables and dotted keys together first pass the limit.
pub fn too_deep_in_toml(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    // The depth outside each open bracket, the depth inside the innermost, and the dots in the key being read.
    let (mut open, mut depth, mut dots) = (Vec::new(), 0, 0);
    let (mut in_header, mut in_value) = (false, false);
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'#' => at += bytes[at..].iter().take_while(|&&byte| byte != b'\n').count() - 1,
            b'"' | b'\'' => at = string_end(bytes, at),
            b'=' => in_value = true,
            b'.' => dots += 1,
            b',' => dots = 0,
            b'\n' if open.is_empty() => (dots, in_header, in_value) = (0, false, false),
            b'[' if !in_value && !in_header => (depth, dots, in_header) = (1, 0, true),
            b']' if in_header && open.is_empty() => depth += std::mem::take(&mut dots),
            b'[' | b'{' => {
                open.push(depth);
                depth += std::mem::take(&mut dots) + 1;
            }
            b']' | b'}' if in_header => drop(open.pop()),
            b']' | b'}' => (depth, dots) = (open.pop().unwrap_or(depth), 0),
            _ => {}
        }
        if depth + dots > MOST_LEVELS {
            return Some(at);
        }
        at += 1;
    }
    None
}

/// The last byte of the string that opens at `start`.
fn string_end(bytes: &[u8], start: usize) -> usize {
    let quote = bytes[start];
    let long = bytes[start..].starts_with(&[quote; 3]);
    let mut at = start + if long { 3 } else { 1 };
    while let Some(&byte) = bytes.get(at) {
        if byte == b'\\' && quote == b'"' {
            at += 1;
        } else if long && bytes[at..].starts_with(&[quote; 3]) {
            return at + bytes[at..].iter().take_while(|&&byte| byte == quote).count() - 1;
        } else if !long && (byte == quote || byte == b'\n') {
            return at;
        }
        at += 1;
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_tables_and_dotted_keys_all_count() {
        let forms: [fn(usize) -> String; 4] = [
            |levels| format!("a = {}{}", "[".repeat(levels), "]".repeat(levels)),
            |levels| format!("a = {}1{}", "{ b = ".repeat(levels), "}".repeat(levels)),
            |levels| format!("[{}a]", "a.".repeat(levels - 1)),
            |levels| format!("[[a.b]]\n{}a = [1]", "a.".repeat(levels - 4)),
        ];
        for form in forms {
            assert_eq!(too_deep_in_toml(&format!("{}\n", form(64)).repeat(3)), None, "{}", form(64));
            assert!(too_deep_in_toml(&form(65)).is_some(), "{}", form(65));
        }
    }

    #[test]
    fn text_and_comments_do_not_count() {
        let noise = "[{.".repeat(70);
        let text = format!("# {noise}\na = \"\\\"{noise}\"\nb = '{noise}\\'\nc = \"\"\"\n\"{noise}\"\"\"\"\n");
        assert_eq!(too_deep_in_toml(&text), None);
    }
}
