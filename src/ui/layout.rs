//! Shares the window among the board, the move list and the tools. It only measures, and draws nothing.

use super::theme::GAP;
use crate::store::settings::Settings;
use eframe::egui::{Rect, Vec2, pos2, vec2};

/// From this width of window the board gives way, so that the tools get a column.
const WIDE_WINDOW: f32 = 1350.0;
/// A window that is lower or narrower has smaller margins.
const ROOMY_WINDOW: Vec2 = vec2(760.0, 620.0);
const SMALLEST_BOARD: f32 = 300.0;
pub const EVALUATION_BAR: f32 = 26.0;
/// Left of the board: the evaluation bar and a gap. It is always kept, so that the board stays still.
pub const BAR_ROOM: f32 = EVALUATION_BAR + 6.0;
const DIVIDER: f32 = 1.5 * GAP;

/// The column beside the board is this wide if the board can spare it, and never narrower than the second.
const USUAL_COLUMN: f32 = 330.0;
const NARROWEST_COLUMN: f32 = 200.0;
/// An exercise's or the editor's panel has only text, which is hard to read in longer lines.
const WIDEST_PANEL: f32 = 480.0;
const NARROWEST_LIST: f32 = 250.0;
const NARROWEST_TOOLS: f32 = 310.0;
/// Of the width that the list and the tools have between them.
const LIST_SHARE: f32 = 0.43;
/// Eight rows, the steps, and the buttons of play.
pub const SHORTEST_LIST: f32 = 304.0;
/// The tools' tabs alone, and with the least of a tool that is any use.
pub const TOOL_TABS: f32 = 28.0;
const SHORTEST_TOOL: f32 = 190.0;

/// What stands beside the board.
#[derive(Clone, Copy)]
pub enum Contents {
    /// A move list and tools. Where the tools share tabs, the one in front asks for this height, and gives way
    /// to the remarks at the foot of the list.
    Game { tool_height: Option<f32>, remarks_height: f32 },
    /// The one panel of an exercise or the editor.
    Panel,
}

/// An edge that the user can drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// Between the board and what is right of it.
    Board,
    /// Between the board and what is below it.
    BoardBottom,
    /// Between the move list and the tools' column.
    List,
    /// Between the tools and the move list below them.
    Tools,
}

/// An edge, where it lies, and the size that dragging it changes.
pub struct Divider {
    pub edge: Edge,
    pub rect: Rect,
    pub size: f32,
}

/// Where everything goes.
pub struct Plan {
    pub board: Rect,
    /// The height of each player's bar, with the gap between it and the board.
    pub player_bar: f32,
    /// The move list with its buttons, or the one panel.
    pub list: Rect,
    pub tools: Rect,
    /// Whether the tools have a column to stack in. Otherwise they share tabs.
    pub tools_stack: bool,
    pub dividers: Vec<Divider>,
}

impl Plan {
    pub fn of(window: Rect, contents: Contents, settings: &Settings) -> Self {
        let is_tall = window.height() > ROOMY_WINDOW.y;
        let side_margin = if window.width() > ROOMY_WINDOW.x { 2.0 * GAP } else { GAP };
        let area = window.shrink2(vec2(side_margin, if is_tall { 2.0 * GAP } else { GAP }));
        let mut plan = Self {
            board: Rect::NOTHING,
            player_bar: if is_tall { 48.0 } else { 40.0 },
            list: Rect::NOTHING,
            tools: Rect::NOTHING,
            tools_stack: false,
            dividers: Vec::new(),
        };
        let height = area.height() - 2.0 * plan.player_bar;
        let width = area.width() - BAR_ROOM - DIVIDER;
        let is_wide = window.width() >= WIDE_WINDOW && matches!(contents, Contents::Game { .. });
        let column = if is_wide { NARROWEST_LIST + DIVIDER + NARROWEST_TOOLS } else { USUAL_COLUMN };
        let widest = (width - column).max(SMALLEST_BOARD).min(width - NARROWEST_COLUMN);
        let beside = height.min(widest);
        let above = (area.width() - BAR_ROOM).min(height - DIVIDER - SHORTEST_LIST);
        if above > beside {
            plan.place_below(area, dragged(settings.board_size, above, above), contents);
        } else {
            let largest = height.min(width - NARROWEST_LIST).max(beside);
            plan.place_beside(area, dragged(settings.board_size, beside, largest), contents, settings);
        }
        plan
    }

    fn place_beside(&mut self, mut area: Rect, side: f32, contents: Contents, settings: &Settings) {
        if matches!(contents, Contents::Panel) {
            let spare = area.width() - BAR_ROOM - side - DIVIDER - WIDEST_PANEL;
            area = area.shrink2(vec2(spare.max(0.0) / 2.0, 0.0));
        }
        self.board = Rect::from_min_size(pos2(area.left() + BAR_ROOM, area.center().y - side / 2.0), Vec2::splat(side));
        let column = area.with_min_x(self.board.right() + DIVIDER);
        self.list = column;
        let Contents::Game { tool_height, remarks_height } = contents else { return };
        self.divide(Edge::Board, area.with_min_x(self.board.right()).with_max_x(column.left()), side);
        let widest_list = column.width() - DIVIDER - NARROWEST_TOOLS;
        if widest_list >= NARROWEST_LIST - 0.5 {
            let wanted = if settings.list_width > 0 { settings.list_width.into() } else { LIST_SHARE * column.width() };
            let width = wanted.min(widest_list).max(NARROWEST_LIST);
            self.split_across(column, width);
            self.tools_stack = true;
            self.divide(Edge::List, column.with_min_x(self.list.right()).with_max_x(self.tools.left()), width);
        } else {
            self.split_down(column, tool_height, SHORTEST_LIST + remarks_height, settings);
        }
    }

    fn place_below(&mut self, area: Rect, side: f32, contents: Contents) {
        let left = (area.center().x - side / 2.0).max(area.left() + BAR_ROOM);
        self.board = Rect::from_min_size(pos2(left, area.top() + self.player_bar), Vec2::splat(side));
        let rest = area.with_min_y(self.board.bottom() + self.player_bar + DIVIDER);
        self.list = rest;
        if matches!(contents, Contents::Game { .. }) {
            self.divide(Edge::BoardBottom, rest.with_min_y(rest.top() - DIVIDER).with_max_y(rest.top()), side);
            self.split_across(rest, (LIST_SHARE * rest.width()).max(NARROWEST_COLUMN));
        }
    }

    fn split_across(&mut self, room: Rect, list_width: f32) {
        self.list = room.with_max_x(room.left() + list_width);
        self.tools = room.with_min_x(self.list.right() + DIVIDER);
    }

    fn split_down(&mut self, column: Rect, tool_height: Option<f32>, shortest_list: f32, settings: &Settings) {
        let mut height = TOOL_TABS;
        if let Some(asked) = tool_height {
            let wanted = if settings.tools_height > 0 { settings.tools_height.into() } else { asked };
            // Only in the lowest windows does the list give up any of its eight rows.
            let least = SHORTEST_TOOL.min(column.height() / 2.0);
            height = wanted.min(column.height() - GAP - shortest_list).max(least);
        }
        self.tools = column.with_max_y(column.top() + height);
        self.list = column.with_min_y(self.tools.bottom() + GAP);
        if tool_height.is_some() {
            self.divide(Edge::Tools, column.with_min_y(self.tools.bottom()).with_max_y(self.list.top()), height);
        }
    }

    fn divide(&mut self, edge: Edge, rect: Rect, size: f32) {
        self.dividers.push(Divider { edge, rect, size });
    }
}

/// The side of the board: the one that the user has dragged it to, as far as the window allows.
fn dragged(stored: u16, usual: f32, largest: f32) -> f32 {
    let side = if stored == 0 { usual } else { f32::from(stored).max(SMALLEST_BOARD).min(largest) };
    // Very large text in a very small window can leave no room at all.
    side.max(8.0 * GAP)
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::Pos2;

    const TOP_BAR: f32 = 48.0;

    fn plan(width: f32, height: f32, settings: &Settings) -> Plan {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(width, height - TOP_BAR));
        Plan::of(window, Contents::Game { tool_height: Some(1000.0), remarks_height: 0.0 }, settings)
    }

    #[test]
    fn in_every_window_the_parts_keep_their_least_sizes_and_do_not_overlap() {
        let dragged = |size| Settings { board_size: size, list_width: size, tools_height: size, ..Settings::default() };
        for settings in [dragged(0), dragged(1), dragged(5000)] {
            for width in (560..2600).step_by(37) {
                for height in (480..1500).step_by(41) {
                    let Plan { board, list, tools, .. } = plan(width as f32, height as f32, &settings);
                    let case = format!("{width} by {height}, dragged to {}", settings.board_size);
                    assert!(board.width() >= SMALLEST_BOARD, "{case}");
                    assert!(list.width() >= NARROWEST_COLUMN && tools.width() >= NARROWEST_COLUMN, "{case}");
                    assert!(height < 600 || list.height() >= SHORTEST_LIST - 0.01, "{case}");
                    assert!(!board.intersects(list) && !board.intersects(tools) && !list.intersects(tools), "{case}");
                    assert!(width as f32 - tools.right() <= 2.0 * GAP, "{case} leaves width empty");
                }
            }
        }
    }

    #[test]
    fn remarks_take_their_room_from_the_tool_and_not_from_the_list() {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(1160.0, 720.0));
        let contents = Contents::Game { tool_height: Some(1000.0), remarks_height: 100.0 };
        assert_eq!(Plan::of(window, contents, &Settings::default()).list.height(), SHORTEST_LIST + 100.0);
    }

    #[test]
    fn a_wide_window_has_three_columns_a_usual_one_two_and_a_narrow_one_has_the_rest_below() {
        let settings = Settings::default();
        let wide = plan(1350.0, 900.0, &settings);
        assert!(wide.tools_stack && wide.list.height() == wide.tools.height());
        let usual = plan(1160.0, 800.0, &settings);
        assert!(!usual.tools_stack && usual.tools.bottom() < usual.list.top());
        assert!(usual.board.height() > 0.75 * 800.0);
        let narrow = plan(560.0, 1100.0, &settings);
        assert!(narrow.board.width() > 500.0 && narrow.board.bottom() < narrow.list.top());
    }
}
