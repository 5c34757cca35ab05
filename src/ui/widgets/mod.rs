//! The few kinds of control that every screen is made of. They know nothing of the game.

mod buttons;
mod completion;
mod controls;
mod frames;
mod menus;
mod speech;
mod text;

pub use buttons::{Button, CONTROL_HEIGHT, Choice, SMALL_CONTROL, button, button_row, choice, icon_button};
pub use completion::completing_box;
pub use controls::{Nudge, StepperEnd, clickable, count_stepper, progress_bar, stepper, switch, text_box, tick_box};
pub use frames::{CARD_RADIUS, card, header, labelled_row, style_as_menu, within};
pub use menus::{drop_down, menu, menu_item};
pub use speech::{announce, announce_as, describe, show_focus};
pub use text::{
    LONGEST_LINE, LONGEST_PARAGRAPH, caption, cheer, flagged, icon_at, paragraph, shortened, symbol, text_at,
    text_width, title,
};
