//! A picture that has been read, and is ready to be drawn.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Encoding {
    Svg(String),
    Png(Arc<[u8]>),
    Jpeg(Arc<[u8]>),
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub encoding: Encoding,
    pub width: f32,
    pub height: f32,
    /// Its pixels are enlarged as squares.
    pub crisp: bool,
    /// A colour that is drawn as nothing.
    pub clear: Option<[u8; 3]>,
    /// The same for the same look, so that what was made from a picture can outlive a reload.
    pub fingerprint: u64,
}
