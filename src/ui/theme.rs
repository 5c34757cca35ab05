//! Colours, fonts and the style of egui's own widgets.

use crate::format::fonts as text_fonts;
use crate::game::Mark;
use crate::store::settings::BoardTheme;
use eframe::egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Ui, vec2,
};
use std::sync::Arc;

/// The unit of all spacing, in points.
pub const GAP: f32 = 8.0;
pub const RADIUS: u8 = 8;
pub const BODY: f32 = 14.0;
pub const SMALL: f32 = 12.5;
pub const TITLE: f32 = 17.0;
pub const ICON: f32 = 18.0;

const fn rgb(value: u32) -> Color32 {
    Color32::from_rgb((value >> 16) as u8, (value >> 8) as u8, value as u8)
}

/// For White's and Black's shares of a bar or a graph, in either theme.
pub const WHITE_SHARE: Color32 = rgb(0xebe4d4);
pub const BLACK_SHARE: Color32 = rgb(0x3b3937);

/// The colours of everything but the board.
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
    pub danger: Color32,
}

pub static DARK: Palette = Palette {
    page: rgb(0x18191c),
    card: rgb(0x232529),
    control: rgb(0x30343a),
    hover: rgb(0x3c4148),
    text: rgb(0xecebe7),
    faint: rgb(0x9ea2a8),
    accent: rgb(0x6fba8f),
    on_accent: rgb(0x10201a),
    warning: rgb(0xeaa63f),
    danger: rgb(0xee6f68),
};

pub static LIGHT: Palette = Palette {
    page: rgb(0xf0efe9),
    card: rgb(0xffffff),
    control: rgb(0xe6e4dc),
    hover: rgb(0xd9d6cc),
    text: rgb(0x22242a),
    faint: rgb(0x64686f),
    accent: rgb(0x2b7a51),
    on_accent: rgb(0xffffff),
    warning: rgb(0x9c5f00),
    danger: rgb(0xbf352f),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    pub fn of_mark(&self, mark: Mark) -> Option<Color32> {
        match mark {
            Mark::GOOD | Mark::BRILLIANT => Some(self.accent),
            Mark::DUBIOUS | Mark::MISTAKE => Some(self.warning),
            Mark::BLUNDER => Some(self.danger),
            _ => None,
        }
    }
}

/// The colours of the board.
#[derive(Clone, Copy)]
pub struct BoardColours {
    pub light: Color32,
    pub dark: Color32,
    /// For the squares that a piece may go to.
    pub target: Color32,
    /// Mixed into the squares of the last move and the chosen piece.
    pub tint: Color32,
    /// For the pieces that must capture.
    pub must: Color32,
}

impl BoardColours {
    pub fn of(theme: BoardTheme) -> Self {
        match theme {
            BoardTheme::Wood => Self {
                light: rgb(0xecd9b9),
                dark: rgb(0xa9774f),
                target: rgb(0x2f7a4d),
                tint: rgb(0x79b68a),
                must: rgb(0xffd24a),
            },
            BoardTheme::Slate => Self {
                light: rgb(0xcfd8dc),
                dark: rgb(0x78909c),
                target: rgb(0x1f7048),
                tint: rgb(0x79c08a),
                must: rgb(0xffd24a),
            },
            BoardTheme::Meadow => Self {
                light: rgb(0xe9ead0),
                dark: rgb(0x74965c),
                target: rgb(0x245238),
                tint: rgb(0xf2e35c),
                must: rgb(0xffb224),
            },
            BoardTheme::HighContrast => Self {
                light: rgb(0xffffff),
                dark: rgb(0x3f74d6),
                target: rgb(0x000000),
                tint: rgb(0xffe600),
                must: rgb(0xff3b1f),
            },
        }
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// Icons have a family of their own, since Inter has glyphs at some of their code points.
pub fn icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let icons: &[u8] = include_bytes!("../../assets/fonts/Phosphor.ttf");
    let families: [(FontFamily, &[&'static [u8]]); 4] = [
        (FontFamily::Proportional, &[text_fonts::REGULAR, text_fonts::GEORGIAN]),
        (FontFamily::Monospace, &[text_fonts::REGULAR]),
        (strong(BODY).family, &[text_fonts::STRONG, text_fonts::GEORGIAN_STRONG]),
        (icon(BODY).family, &[icons, text_fonts::REGULAR]),
    ];
    for (family, files) in families {
        for (index, file) in files.iter().enumerate() {
            let name = format!("{family} {index}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(file)));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    }
    fonts
}

/// Gives the context its fonts and both its styles.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    // Text size is a setting, which the same keys change.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
}

fn restyle(style: &mut egui::Style, palette: &Palette) {
    let sizes =
        [(TextStyle::Body, BODY), (TextStyle::Button, BODY), (TextStyle::Small, SMALL), (TextStyle::Heading, TITLE)];
    style.text_styles.extend(sizes.map(|(style, size)| (style, regular(size))));
    style.interaction.selectable_labels = false;
    respace(&mut style.spacing);
    recolour(&mut style.visuals, palette);
}

fn respace(spacing: &mut egui::Spacing) {
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(10.0, 6.0);
    spacing.interact_size = vec2(32.0, 20.0);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(24);
    spacing.extra_text_line_spacing = 2.0;
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.bar_width = 6.0;
    // egui takes an offset past the last frame's end for an overscroll, so a list that has just lost room would spring
    // back from the row that it was told to show.
    spacing.scroll.kinetic.rubber_band = false;
    spacing.scroll.floating_allocated_width = 10.0;
}

fn recolour(visuals: &mut egui::Visuals, palette: &Palette) {
    let shadow = Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.page;
    visuals.window_stroke = Stroke::new(1.0, palette.control);
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.weak_text_color = Some(palette.faint);
    visuals.hyperlink_color = palette.accent;
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would wake an idle window twice a second.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    fill(&mut widgets.noninteractive, palette.card, palette);
    fill(&mut widgets.inactive, palette.control, palette);
    fill(&mut widgets.hovered, palette.hover, palette);
    fill(&mut widgets.active, palette.hover, palette);
    fill(&mut widgets.open, palette.hover, palette);
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.control);
}

/// Makes one state of egui's widgets flat, in that colour.
fn fill(widget: &mut egui::style::WidgetVisuals, colour: Color32, palette: &Palette) {
    widget.bg_fill = colour;
    widget.weak_bg_fill = colour;
    widget.expansion = 0.0;
    widget.bg_stroke = Stroke::NONE;
    widget.fg_stroke = Stroke::new(1.5, palette.text);
    widget.corner_radius = CornerRadius::same(6);
}
