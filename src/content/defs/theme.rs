//! Colours and sizes: the `[theme]` table.

use schemars::JsonSchema;
use serde::Deserialize;

/// Straight (not premultiplied) red, green, blue and alpha. Written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
#[schemars(extend("pattern" = "^#([0-9a-fA-F]{2}){3,4}$"))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self([255; 4]);
    pub const BLACK: Self = Self([0, 0, 0, 255]);

    pub fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * opacity.clamp(0.0, 1.0)).round() as u8])
    }

    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| (u16::from(self.0[i]) * u16::from(other.0[i]) / 255) as u8))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share) as u8))
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("`{text}` is not a colour; write it like \"#f2c14e\"")),
        }
    }
}

/// A length in stage pixels, from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "f32")]
#[schemars(with = "f32")]
#[schemars(extend("minimum" = 1, "maximum" = 1000))]
pub struct Length(pub f32);

impl TryFrom<f32> for Length {
    type Error = &'static str;

    fn try_from(pixels: f32) -> Result<Self, Self::Error> {
        (1.0..=1000.0).contains(&pixels).then_some(Self(pixels)).ok_or("a size is from 1 to 1000 pixels")
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub ink: Colour,
    pub panel: Colour,
    pub panel_edge: Colour,
    /// Secondary buttons, and boxes set on a panel.
    pub raised: Colour,
    pub raised_edge: Colour,
    pub gold: Colour,
    pub deep_gold: Colour,
    pub paper: Colour,
    pub grey: Colour,
    pub gain: Colour,
    pub loss: Colour,
    pub health: Colour,
    pub deep_health: Colour,
    /// The part of a health bar that is about to go.
    pub coming_loss: Colour,
    pub block: Colour,
    pub armour: Colour,
    pub poison: Colour,
    pub friend: Colour,
    pub foe: Colour,
    /// Beyond the edge of a skirmish map.
    pub field: Colour,
    /// A card's kind, where it is not drawn in its frame.
    pub attack_card: Colour,
    pub skill_card: Colour,
    pub power_card: Colour,
    pub junk_card: Colour,

    pub small_text: Length,
    pub body_text: Length,
    pub large_text: Length,
    pub heading_text: Length,
    pub title_text: Length,

    pub tooltip_width: Length,
    pub tooltip_padding: Length,
    pub status_icon: Length,
    pub status_gap: Length,
    /// Between neighbours, and inside a box.
    pub gap: Length,
    pub padding: Length,
    pub icon: Length,
    pub button_height: Length,
    pub button_width: Length,
    pub bar_height: Length,
    /// The least that anything which can be pressed measures each way.
    pub target: Length,
    /// Text that does not fit is made smaller, as far as this.
    pub least_text: Length,
    /// What the sizes of the same names are in the two layouts for phones.
    phone_small_text: Length,
    phone_body_text: Length,
    phone_large_text: Length,
    phone_heading_text: Length,
    phone_title_text: Length,
    phone_tooltip_width: Length,
    phone_tooltip_padding: Length,
    phone_status_icon: Length,
    phone_status_gap: Length,
    phone_gap: Length,
    phone_padding: Length,
    phone_icon: Length,
    phone_button_height: Length,
    phone_button_width: Length,
    phone_bar_height: Length,
    /// Stage pixels to a world unit in card battles.
    pub world_unit: Length,
    /// World units from a figure's feet to its status row; y points up.
    pub enemy_status_offset: f32,
    pub player_status_offset: f32,
    pub unit_status_offset: f32,
}

impl Theme {
    pub fn for_phones(&self) -> Self {
        Self {
            small_text: self.phone_small_text,
            body_text: self.phone_body_text,
            large_text: self.phone_large_text,
            heading_text: self.phone_heading_text,
            title_text: self.phone_title_text,
            tooltip_width: self.phone_tooltip_width,
            tooltip_padding: self.phone_tooltip_padding,
            status_icon: self.phone_status_icon,
            status_gap: self.phone_status_gap,
            gap: self.phone_gap,
            padding: self.phone_padding,
            icon: self.phone_icon,
            button_height: self.phone_button_height,
            button_width: self.phone_button_width,
            bar_height: self.phone_bar_height,
            ..self.clone()
        }
    }
}
