//! The limits on an SVG's references, measured before the rasteriser follows them.
//!
//! It recurses through every clip, mask, pattern, marker, filter and `use`, so a chain of them overflows the stack and
//! a tree of them never ends. This takes the same walk with a limit on both, and errs towards following too much.

use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

/// Elements within elements and references together. A thread's stack has room for several times as many.
const MOST_LEVELS: usize = 256;
const MOST_WORK: u64 = 2_000_000;
/// A mask or pattern within another is drawn anew on a surface of its own, which is as slow as this many shapes.
const SURFACE_WORK: u64 = 100;

const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
const SURFACES: [&str; 4] = ["clipPath", "mask", "pattern", "filter"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It is followed from the element that has it.
    Own,
    /// From every shape within that element.
    Paint,
    /// From every corner of every such shape.
    Corner,
}

#[derive(Clone, Copy)]
struct Reference<'a> {
    kind: Kind,
    target: Node<'a, 'a>,
}

pub fn check(document: &Document) -> Result<(), String> {
    let mut walk = Walk { references: references(document), open: Vec::new(), work: 0 };
    walk.draw(document.root_element(), &[], 1)
}

/// The ids in a value such as `url(#a) url("#b")`.
fn urls(value: &str) -> impl Iterator<Item = &str> {
    value.split("url(").skip(1).filter_map(|rest| {
        let rest = rest.trim_start();
        let inside = match rest.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(&rest[..1]).next(),
            None => rest.split([')', ' ']).next(),
        };
        inside?.trim().strip_prefix('#')
    })
}

/// Each node's, by its index: from its attributes, its `style` and the style sheets.
fn references<'a>(document: &'a Document) -> Vec<Vec<Reference<'a>>> {
    let mut named: FxHashMap<&str, Vec<Node>> = FxHashMap::default();
    document
        .descendants()
        .for_each(|node| node.attribute("id").into_iter().for_each(|id| named.entry(id).or_default().push(node)));
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    let styles: Vec<String> = styles.map(|style| style.children().filter_map(|text| text.text()).collect()).collect();
    let mut sheet = StyleSheet::new();
    styles.iter().for_each(|text| sheet.parse_more(text));
    sheet
        .rules
        .retain(|rule| rule.declarations.iter().any(|said| said.value.contains("url(") || said.value == "inherit"));

    let mut all: Vec<Vec<Reference>> = Vec::new();
    for node in document.descendants() {
        let rules = sheet.rules.iter().filter(|rule| node.is_element() && rule.selector.matches(&Styled(node)));
        let inline = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
        let styled = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(inline);
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value()));
        let mut own = Vec::new();
        for (name, value) in attributes.chain(styled.map(|said| (said.name, said.value))) {
            let (kind, ids): (_, Vec<&str>) = match name {
                "href" if !node.has_tag_name("a") => (
                    Kind::Own,
                    value.trim_start().strip_prefix('#').into_iter().flat_map(|id| id.split(' ').next()).collect(),
                ),
                "clip-path" | "mask" | "filter" => (Kind::Own, urls(value).collect()),
                "fill" | "stroke" | "marker-start" | "marker-end" => (Kind::Paint, urls(value).collect()),
                "marker" | "marker-mid" => (Kind::Corner, urls(value).collect()),
                _ => continue,
            };
            // Of several elements with one id, the rasteriser takes the first or the last.
            let targets = ids.iter().filter_map(|id| named.get(id));
            let targets = targets.flat_map(|same| same.iter().step_by((same.len() - 1).max(1)));
            own.extend(targets.map(|&target| Reference { kind, target }));
            if let Some(parent) = node.parent().filter(|_| kind == Kind::Own && value == "inherit" && own.is_empty()) {
                own.extend(&all[parent.id().get_usize()]);
            }
        }
        all.push(own);
    }
    all
}

struct Walk<'a> {
    references: Vec<Vec<Reference<'a>>>,
    /// What is being drawn, outermost first.
    open: Vec<Node<'a, 'a>>,
    work: u64,
}

impl<'a> Walk<'a> {
    fn of(&self, node: Node) -> impl Iterator<Item = Reference<'a>> + use<'a, '_> {
        self.references[node.id().get_usize()].iter().copied()
    }

    /// Draws `node` some `times`, under the paints that it inherits.
    fn draw(&mut self, node: Node<'a, 'a>, inherited: &[Reference<'a>], times: u64) -> Result<(), String> {
        let is_surface = |node: &Node| SURFACES.contains(&node.tag_name().name());
        let nested = is_surface(&node) && self.open.iter().any(is_surface);
        self.work = self.work.saturating_add(times.saturating_mul(if nested { SURFACE_WORK } else { 1 }));
        if self.work > MOST_WORK {
            return Err("the SVG's references multiply its shapes past the limit of two million".into());
        }
        // The rasteriser breaks a ring of references by itself.
        if self.open.contains(&node) {
            return Ok(());
        }
        if self.open.len() == MOST_LEVELS {
            return Err(format!("the SVG has more than {MOST_LEVELS} levels of nesting, counting its references"));
        }
        self.open.push(node);
        let (own, mut paints): (Vec<_>, Vec<_>) = self.of(node).partition(|reference| reference.kind == Kind::Own);
        paints.extend(inherited);
        let is_shape = SHAPES.contains(&node.tag_name().name());
        for Reference { kind, target } in own.into_iter().chain(paints.iter().copied().filter(|_| is_shape)) {
            // A copy is painted as its `use` is, and anything else as it is where it stands.
            let around = target.ancestors().skip(1).flat_map(|ancestor| self.of(ancestor));
            let around: Vec<_> = around.filter(|reference| reference.kind != Kind::Own).collect();
            let copied = node.has_tag_name("use") && !is_surface(&target);
            let each = if kind == Kind::Corner { corners(node) } else { 1 };
            self.draw(target, if copied { &paints } else { &around }, times.saturating_mul(each))?;
        }
        let mut children = node.children().filter(|child| child.is_element() && !child.has_tag_name("stop"));
        children.try_for_each(|child| self.draw(child, &paints, times))?;
        self.open.pop();
        Ok(())
    }
}

/// At least as many as the shape has: its outline takes a number for each.
fn corners(shape: Node) -> u64 {
    let outline = shape.attribute("d").or(shape.attribute("points")).unwrap_or_default();
    outline.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty()).count().max(4) as u64
}

/// An element as a style sheet's selectors see it.
struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.has_tag_name(name)
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use crate::content::art::{Picture, parse_svg};

    /// Each link, in which THIS and NEXT stand for ids, and the way in to the first.
    const CHAINS: [(&str, &str); 13] = [
        ("<clipPath id='THIS' clip-path='url(#NEXT)'><rect SIZE/></clipPath>", "<rect SIZE clip-path='url(#n0)'/>"),
        (
            "<clipPath id='THIS'><rect SIZE clip-path='url( \"#NEXT\" )'/></clipPath>",
            "<rect SIZE clip-path='url(#n0)'/>",
        ),
        ("<mask id='THIS' mask='url(#NEXT)'><rect SIZE fill='#fff'/></mask>", "<rect SIZE mask='url(#n0)'/>"),
        ("<mask id='THIS'><rect SIZE style='fill: #fff; mask: url(#NEXT)'/></mask>", "<rect SIZE mask='url(#n0)'/>"),
        ("<pattern id='THIS' TILE><rect SIZE fill='url(#NEXT) red'/></pattern>", "<rect SIZE fill='url(#n0)'/>"),
        ("<g stroke='url(#NEXT)'><pattern id='THIS' TILE><rect SIZE/></pattern></g>", "<rect SIZE fill='url(#n0)'/>"),
        (
            "<style>#THIS rect{fill:url(#NEXT)}</style><pattern id='THIS' TILE><rect SIZE/></pattern>",
            "<rect SIZE fill='url(#n0)'/>",
        ),
        (
            "<marker id='THIS'><path d='M0 0h2' marker-end='url(#NEXT)'/></marker>",
            "<path d='M0 0h2' marker-end='url(#n0)'/>",
        ),
        (
            "<filter id='THIS'><feImage href='#rTHIS'/></filter><rect id='rTHIS' SIZE filter='url(#NEXT)'/>",
            "<use href='#rn0'/>",
        ),
        (
            "<g clip-path='url(#NEXT)'><clipPath id='THIS' clip-path='inherit'><rect SIZE/></clipPath></g>",
            "<rect SIZE clip-path='url(#n0)'/>",
        ),
        ("<use id='THIS' xlink:href='#NEXT'/>", "<use href='#n0'/>"),
        ("<symbol id='THIS'><use href='#NEXT'/></symbol>", "<use href='#n0'/>"),
        ("<linearGradient id='THIS' href='#NEXT'/>", "<rect SIZE fill='url(#n0)'/>"),
    ];

    /// Reads and draws `length` links, of which the last leads to the link `end`.
    fn draw((link, entry): (&str, &str), length: usize, end: usize) -> Result<(), String> {
        let next = |index: usize| format!("n{}", if index + 1 == length { end } else { index + 1 });
        let links: String =
            (0..length).map(|at| link.replace("THIS", &format!("n{at}")).replace("NEXT", &next(at))).collect();
        let text = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' SIZE><defs>{links}</defs>{entry}</svg>"
        );
        let text = text.replace("TILE", "SIZE patternUnits='userSpaceOnUse'").replace("SIZE", "width='8' height='8'");
        Picture::read(&text.as_bytes().into())?;
        resvg::render(&parse_svg(&text)?, Default::default(), &mut Pixmap::new(8, 8).unwrap().as_mut());
        Ok(())
    }

    #[test]
    fn a_long_chain_of_any_kind_is_refused_and_whatever_is_let_through_can_be_drawn() {
        for chain in CHAINS {
            assert!(draw(chain, 1_000, 1_000).is_err_and(|cause| cause.contains("levels of nesting")), "{chain:?}");
            assert_eq!(draw(chain, 40, 40), Ok(()), "{chain:?}");
            // The deepest that each kind can reach.
            [80, 120, 250].into_iter().for_each(|length| _ = draw(chain, length, length));
        }
    }

    #[test]
    fn a_short_ring_still_loads() {
        CHAINS[..8].iter().for_each(|&chain| assert_eq!(draw(chain, 3, 0), Ok(()), "{chain:?}"));
    }

    #[test]
    fn references_that_multiply_are_refused() {
        for chain in [
            ("<mask id='THIS'><rect SIZE mask='url(#NEXT)'/><rect SIZE mask='url(#NEXT)'/></mask>", CHAINS[2].1),
            ("<g id='THIS'><use href='#NEXT'/><use href='#NEXT'/></g>", CHAINS[10].1),
            ("<marker id='THIS'><path d='M0 0h1v1h1v1' marker-mid='url(#NEXT)'/></marker>", CHAINS[7].1),
        ] {
            assert!(draw(chain, 30, 30).is_err_and(|cause| cause.contains("multiply")), "{chain:?}");
        }
    }
}
