//! Health bars.

use smol_str::SmolStr;

use crate::content::text::message::say;
use crate::content::theme::Colour;
use crate::ui::geometry::{Rect, rect};
use crate::ui::painter::Painter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    pub hp: i32,
    pub max_hp: i32,
    /// Where the bar is drawn up to while it drains.
    pub draining: f32,
    /// The least and the most health that is about to go.
    pub coming_loss: (i32, i32),
}

impl Health {
    pub fn steady(hp: i32, max_hp: i32) -> Self {
        Self { hp, max_hp, draining: hp as f32, coming_loss: (0, 0) }
    }

    pub fn text(self) -> String {
        format!("{} / {}", self.hp, self.max_hp)
    }
}

impl<A> Painter<'_, A> {
    /// A bar too thin for its numbers goes without them.
    pub fn health_bar(&mut self, id: impl Into<SmolStr>, area: Rect, health: Health) {
        self.coloured_health_bar(id, area, health, [self.theme.health, self.theme.deep_health]);
    }

    /// `shade` is the top and the bottom of the health that will be left.
    pub fn coloured_health_bar(&mut self, id: impl Into<SmolStr>, area: Rect, health: Health, shade: [Colour; 2]) {
        let theme = self.theme;
        let radius = (area.h / 3.0).min(6.0);
        self.fill(area, radius, theme.ink);
        let inner = area.inset(2.0);
        let mut fill_to = |hp: f32, top: Colour, bottom: Colour| {
            let width = inner.w * (hp / health.max_hp.max(1) as f32).clamp(0.0, 1.0);
            let width = if hp > 0.0 { width.max(2.0) } else { 0.0 };
            self.shade(rect(inner.x, inner.y, width, inner.h), (radius - 2.0).max(0.0), top, bottom);
        };
        let (surely, perhaps) = (health.coming_loss.0.max(0), health.coming_loss.1.max(0));
        let uncertain = theme.coming_loss.mix(shade[0], 0.55);
        let layers = [
            (health.max_hp as f32, theme.raised, theme.panel),
            (health.draining, theme.paper, theme.paper),
            (health.hp as f32, theme.coming_loss, theme.coming_loss.mix(theme.deep_gold, 0.4)),
            ((health.hp - surely) as f32, uncertain, uncertain),
            ((health.hp - perhaps) as f32, shade[0], shade[1]),
        ];
        for (index, &(hp, top, bottom)) in layers.iter().enumerate() {
            if layers[index + 1..].iter().all(|&(over, ..)| over < hp - 0.01) {
                fill_to(hp, top, bottom);
            }
        }
        self.edge(area, radius, 2.0, Colour::BLACK.faded(0.85));
        if area.h >= self.small().size {
            let style = self.small().bold().centred().coloured(Colour::WHITE).fitted(&health.text(), area.w - 4.0);
            // Where there is no room for both numbers, the one that matters stays.
            let text = if style.width(&health.text()) > area.w { health.hp.to_string() } else { health.text() };
            self.outlined(&text, area.centre(), style);
        }
        self.label(id, area, health.text());
        let content = self.content;
        self.speak(|| say!(content, "cast-health", hp = health.hp, most = health.max_hp));
    }
}
