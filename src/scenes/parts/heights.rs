//! The heights of a long page's parts, which are measured once so that a frame lays out only those in view.

use crate::scenes::Painter;

/// With the width and the size of type that they were measured for.
#[derive(Default)]
pub struct Heights(Option<(f32, f32)>, Vec<f32>);

impl Heights {
    pub fn at(&mut self, p: &mut Painter, width: f32, measure: impl FnOnce(&mut Painter) -> Vec<f32>) -> &[f32] {
        if self.0.replace((width, p.body().size)) != self.0 {
            self.1 = measure(p);
        }
        &self.1
    }
}
