//! Easing, and noise for things that only decorate.

/// Fast and then slow, from 0 to 1.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// The share of the way to its target that a thing covers in `seconds`, arriving in about a fifth of a second.
pub fn approach(seconds: f32) -> f32 {
    1.0 - (-seconds * 18.0).exp()
}

/// Up from 0 to 1 and back, as `share` goes from 0 to 1.
pub fn pulse(share: f32) -> f32 {
    (share.clamp(0.0, 1.0) * std::f32::consts::PI).sin().max(0.0)
}

/// A fixed number from 0 to 1 for each `key`. Decoration never draws on a run's streams.
pub fn scatter(key: u32) -> f32 {
    let mixed = (key ^ 0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ mixed >> 16) & 0xffff) as f32 / 65535.0
}
