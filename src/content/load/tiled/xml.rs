//! Turns Tiled's XML into the shape of its JSON, so that one model serves both.

use roxmltree::{Document, Error, Node, ParsingOptions};
use serde_json::{Map, Value, json};

use super::{CUT_SHORT, MOST_LEVELS, TOO_DEEP};
use crate::content::files::MOST_BYTES;

/// Attributes that stay text even when they look like numbers.
const TEXT: [&str; 7] = ["name", "type", "class", "value", "source", "template", "orientation"];

pub fn parse_xml(text: &str) -> Result<Document<'_>, String> {
    // The parser recurses, so depth has to be refused before it runs.
    if depth(text) > MOST_LEVELS {
        return Err(TOO_DEEP.into());
    }
    if most_expansion(text) > MOST_BYTES {
        return Err("its entities could expand past the limit of 8 MB".into());
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(|error| match error {
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => CUT_SHORT.into(),
        _ if !text.trim_end().ends_with('>') => format!("{CUT_SHORT}: {error}"),
        _ => format!("not valid XML: {error}"),
    })
}

/// The most text that entities could add. The parser limits how they nest, but not how often a long one is used.
fn most_expansion(text: &str) -> u64 {
    /// The parser's limit on the references that one reference may lead to.
    const MOST_NESTED: u64 = 256;
    /// Each may be scanned to the end of the file. Drawing programs declare about ten.
    const MOST_ENTITIES: usize = 256;
    let (mut longest, mut nested) = (0, false);
    for (count, (at, _)) in text.match_indices("<!ENTITY").enumerate() {
        if count == MOST_ENTITIES {
            return u64::MAX;
        }
        let rest = &text[at..];
        let Some(open) = rest.find(['"', '\'']) else { break };
        let value = rest[open + 1..].split(&rest[open..=open]).next().unwrap_or_default();
        (longest, nested) = (longest.max(value.len() as u64), nested || value.contains('&'));
    }
    longest * text.matches('&').count() as u64 * if nested { MOST_NESTED } else { 1 }
}

fn depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0usize, 0);
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skip_to = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = if tag.starts_with("!--") {
            skip_to("-->")
        } else if tag.starts_with("![CDATA[") {
            skip_to("]]>")
        } else if tag.starts_with('?') {
            skip_to("?>")
        } else {
            if tag.starts_with('/') {
                depth = depth.saturating_sub(1);
            } else if !tag.starts_with('!') && !closes_itself(tag) {
                depth += 1;
            }
            tag
        };
        deepest = deepest.max(depth);
    }
    deepest
}

fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    let mut previous = ' ';
    for letter in tag.chars().take_while(|&letter| letter != '<') {
        match (quote, letter) {
            (None, '>') => return previous == '/',
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        previous = letter;
    }
    false
}

pub fn to_json(text: &str) -> Result<Value, String> {
    element(parse_xml(text)?.root_element()).map(Value::Object)
}

fn element(node: Node) -> Result<Map<String, Value>, String> {
    let mut fields = attributes(node);
    for child in node.children().filter(Node::is_element) {
        let list = match (node.tag_name().name(), child.tag_name().name()) {
            ("template", name @ ("object" | "tileset")) | (_, name @ "tileoffset") => {
                fields.insert(name.into(), element(child)?.into());
                continue;
            }
            (_, "image") => {
                fields.insert("image".into(), child.attribute("source").into());
                fields.insert("transparentcolor".into(), child.attribute("trans").into());
                continue;
            }
            (_, "animation") => {
                fields.insert("animation".into(), child.children().filter(Node::is_element).map(attributes).collect());
                continue;
            }
            (_, "properties") => {
                // One of a class or a list has elements for its value.
                let property = |node: Node| {
                    let text = node.text().filter(|_| node.first_element_child().is_none());
                    json!({"name": node.attribute("name"), "value": node.attribute("value").or(text)})
                };
                fields.insert("properties".into(), child.children().filter(Node::is_element).map(property).collect());
                continue;
            }
            (_, name @ ("polygon" | "polyline")) => {
                let points = child.attribute("points").unwrap_or_default().split_whitespace();
                let point = |(x, y): (&str, &str)| json!({"x": number(x), "y": number(y)});
                fields.insert(name.into(), points.filter_map(|pair| pair.split_once(',')).map(point).collect());
                continue;
            }
            (_, "data") => {
                add_data(child, &mut fields)?;
                continue;
            }
            ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => "layers",
            (_, "tileset") => "tilesets",
            (_, "tile") => "tiles",
            (_, "object") => "objects",
            _ => continue,
        };
        if let Value::Array(items) = fields.entry(list).or_insert_with(|| json!([])) {
            items.push(element(child)?.into());
        }
    }
    Ok(fields)
}

fn attributes(node: Node) -> Map<String, Value> {
    let value = |name: &str, text: &str| match name {
        "visible" | "repeatx" | "repeaty" => Value::Bool(text != "0"),
        _ if TEXT.contains(&name) => text.into(),
        _ => number(text),
    };
    node.attributes().map(|attribute| (attribute.name().into(), value(attribute.name(), attribute.value()))).collect()
}

fn number(text: &str) -> Value {
    text.trim().parse::<serde_json::Number>().map_or_else(|_| text.into(), Value::Number)
}

fn add_data(data: Node, layer: &mut Map<String, Value>) -> Result<(), String> {
    let encoding = data.attribute("encoding");
    layer.insert("compression".into(), data.attribute("compression").unwrap_or_default().into());
    let chunks: Vec<Node> = data.children().filter(|child| child.has_tag_name("chunk")).collect();
    if chunks.is_empty() {
        // An infinite map's empty layer has neither chunks nor tiles.
        let infinite = data.document().root_element().attribute("infinite") == Some("1");
        if !infinite {
            layer.insert("data".into(), tiles(data, encoding)?);
        }
    } else {
        let chunk = |node: Node| {
            let mut fields = attributes(node);
            fields.insert("data".into(), tiles(node, encoding)?);
            Ok(Value::Object(fields))
        };
        layer.insert("chunks".into(), chunks.into_iter().map(chunk).collect::<Result<_, String>>()?);
    }
    Ok(())
}

fn tiles(node: Node, encoding: Option<&str>) -> Result<Value, String> {
    let text = node.text().unwrap_or_default();
    match encoding {
        Some("base64") => Ok(text.into()),
        Some("csv") => {
            let cells = text.split(',').map(str::trim).filter(|cell| !cell.is_empty());
            // One past the limit is enough for the layer to be refused by its size.
            Ok(cells.take(super::grid::MOST_TILES + 1).map(number).collect())
        }
        None => {
            Ok(node.children().filter(Node::is_element).map(|t| number(t.attribute("gid").unwrap_or("0"))).collect())
        }
        Some(other) => Err(format!("unknown layer encoding `{other}`")),
    }
}
