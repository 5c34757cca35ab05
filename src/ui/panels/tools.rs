//! The four tools: stacked in a column of their own, or sharing tabs.

use super::{engine, explorer, notes, review};
use crate::app::{Command, Scope};
use crate::ui::layout::TOOL_TABS;
use crate::ui::theme::GAP;
use crate::ui::widgets::{CARD_RADIUS, button_row, caption, card, header, icon_button, within};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{ScrollArea, Ui};

/// Something that helps to study the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Engine,
    Explorer,
    Notes,
    Review,
}

/// Only the engine, whose height stays the same, is above the review. So Next mistake stays under the pointer.
const TOOLS: [Tool; 4] = [Tool::Engine, Tool::Review, Tool::Notes, Tool::Explorer];

impl Tool {
    /// The height that it asks for where the tools share tabs, with those.
    pub fn height(self, view: &View) -> f32 {
        match self {
            Self::Engine if view.document().analysis.scope == Scope::BestLines => 190.0,
            Self::Engine => 380.0,
            Self::Explorer => 300.0,
            Self::Notes => 296.0,
            Self::Review => 480.0,
        }
    }

    /// The command that opens and closes it.
    fn command(self) -> Command {
        match self {
            Self::Engine => Command::Lines,
            Self::Explorer => Command::Explorer,
            Self::Notes => Command::Notes,
            Self::Review => Command::Review,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Engine => "tool-engine",
            Self::Explorer => "tool-explorer",
            Self::Notes => "tool-notes",
            Self::Review => "tool-review",
        }
    }

    fn icon(self) -> &'static str {
        match self {
            Self::Engine => icons::ENGINE,
            Self::Explorer => icons::BOOK,
            Self::Notes => icons::NOTES,
            Self::Review => icons::GRAPH,
        }
    }

    fn is_open(self, view: &View) -> bool {
        let document = view.document();
        match self {
            Self::Engine => document.analysis.shows_lines,
            Self::Explorer => document.analysis.shows_explorer,
            Self::Notes => view.local.tools.shows_notes,
            Self::Review => document.review.is_open(),
        }
    }

    fn close(self, view: &mut View, ui: &Ui) {
        if self == Self::Notes {
            view.local.tools.shows_notes = false;
        } else {
            view.run(self.command(), ui.ctx());
        }
    }

    fn show(self, view: &mut View, ui: &mut Ui) {
        let close = |view: &mut View, ui: &mut Ui| {
            let label = say!(view, "tool-close", tool = say!(view, self.label()));
            if icon_button(icons::CLOSE, label).small().clicked(ui) {
                self.close(view, ui);
            }
        };
        match self {
            Self::Engine => engine::show(view, ui, close),
            Self::Explorer => explorer::show(view, ui, close),
            Self::Notes => {
                header(ui, &say!(view, self.label()), |ui| close(view, ui));
                notes::show(view, ui);
            }
            Self::Review => review::show(view, ui, close),
        }
    }
}

/// Which tools are open, as far as only the window knows.
#[derive(Default)]
pub struct Memory {
    shows_notes: bool,
    /// The box for a comment is to take the keyboard.
    pub(super) focuses_comment: bool,
    /// The open tools, with the one in front last.
    order: Vec<Tool>,
    /// A tool that has just been opened, and must be scrolled to.
    newcomer: Option<Tool>,
}

impl Memory {
    /// Notes that are open behind another tool come to the front.
    pub fn toggle_notes(&mut self) {
        if self.order.last() == Some(&Tool::Notes) {
            self.shows_notes = false;
        } else {
            self.open_notes();
        }
    }

    pub(super) fn open_notes(&mut self) {
        self.shows_notes = true;
        self.focuses_comment = true;
        self.bring_to_front(Tool::Notes);
    }

    fn bring_to_front(&mut self, tool: Tool) {
        self.order.retain(|&other| other != tool);
        self.order.push(tool);
        self.newcomer = Some(tool);
    }
}

/// The tool that was last opened or chosen, of those that are open.
pub fn in_front(view: &mut View) -> Option<Tool> {
    for tool in TOOLS {
        if !tool.is_open(view) {
            view.local.tools.order.retain(|&other| other != tool);
        } else if !view.local.tools.order.contains(&tool) {
            view.local.tools.bring_to_front(tool);
        }
    }
    view.local.tools.order.last().copied()
}

/// A card for each tool. A closed one is only its name.
pub fn stack(view: &mut View, ui: &mut Ui) {
    let newcomer = view.local.tools.newcomer.take();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for tool in TOOLS {
            let shown = ui.push_id(tool, |ui| {
                if tool.is_open(view) { card(ui, |ui| tool.show(view, ui)) } else { closed_card(view, ui, tool) }
            });
            if newcomer == Some(tool) {
                shown.response.scroll_to_me(None);
            }
        }
    });
}

fn closed_card(view: &mut View, ui: &mut Ui, tool: Tool) {
    card(ui, |ui| {
        if view.command_button(tool.command(), tool.label(), ui.ctx()).icon(tool.icon()).small().clicked(ui) {
            view.run(tool.command(), ui.ctx());
        }
        caption(ui, say!(view, &format!("{}-about", tool.label())));
    });
}

/// A row of tabs, and below it the tool that is in `front`. A click on that one's tab closes it.
pub fn tabs(view: &mut View, ui: &mut Ui, front: Option<Tool>) {
    let body = ui.max_rect().with_min_y(ui.max_rect().top() + TOOL_TABS + GAP / 2.0);
    let choices = TOOLS.map(|tool| {
        let tab = view.command_button(tool.command(), tool.label(), ui.ctx()).icon(tool.icon()).quiet().small();
        // A tool that is open behind another is neither selected nor faint.
        let is_behind = tool.is_open(view) && front != Some(tool);
        if is_behind { tab.means(tool) } else { tab.selected(front == Some(tool)).means(tool) }
    });
    match button_row(ui, choices, GAP / 2.0) {
        Some(tool) if tool.is_open(view) && front != Some(tool) => view.local.tools.bring_to_front(tool),
        Some(tool) => view.run(tool.command(), ui.ctx()),
        None => {}
    }
    let Some(tool) = front else { return };
    ui.painter().rect_filled(body, CARD_RADIUS, view.palette.card);
    within(ui, body, tool.label(), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| card(ui, |ui| tool.show(view, ui)));
    });
}
