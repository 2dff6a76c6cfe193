//! Takes out of an SVG what is there only for a reader: comments, indents, and the names of its groups.

use roxmltree::{Document, Error, Node};

pub fn squeezed(text: &str) -> Result<String, Error> {
    let mut out = String::new();
    write(Document::parse(text)?.root_element(), text, &mut out);
    Ok(out)
}

fn write(element: Node, source: &str, out: &mut String) {
    let is_named_elsewhere = |id: &str| [')', '"'].iter().any(|end| source.contains(&format!("#{id}{end}")));
    let kept: Vec<_> = element.attributes().filter(|it| it.name() != "id" || is_named_elsewhere(it.value())).collect();
    let (tag, children) = (element.tag_name().name(), element.children().filter(Node::is_element));
    if tag == "g" && kept.is_empty() {
        return children.for_each(|child| write(child, source, out));
    }
    *out += &format!("<{tag}");
    if element.parent_element().is_none() {
        *out += r#" xmlns="http://www.w3.org/2000/svg""#;
    }
    for attribute in kept {
        let words: Vec<&str> = attribute.value().split_whitespace().collect();
        *out += &format!(r#" {}="{}""#, attribute.name(), words.join(" "));
    }
    if element.first_element_child().is_none() {
        return *out += "/>";
    }
    *out += ">";
    children.for_each(|child| write(child, source, out));
    *out += &format!("</{tag}>");
}
