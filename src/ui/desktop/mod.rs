//! The real window, and what differs from one system to the next.
//!
//! Each system's file has the same three parts: `prepare`, before there is a window; `try_another_way`, when it could
//! not be opened; and `Listener`, which passes on what the toolkit does not.

mod geometry;
mod placement;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use system::try_another_way;

use super::Window;
use crate::app::Workspace;
use crate::format::diagram::art;
use crate::store::settings::Settings;
use eframe::egui::{Context, IconData, Ui, ViewportBuilder};
use eframe::{AppCreator, CreationContext, Frame, NativeOptions, Renderer};
use geometry::Geometry;
use placement::{Placement, SMALLEST_SIZE, USUAL_SIZE};
use std::sync::Arc;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

const ICON_SIZE: u32 = 128;

/// The window on a desktop, with sound and the system's dialogs.
struct OnDesktop {
    window: Window,
    geometry: Geometry,
    listener: system::Listener,
}

pub fn options(settings: &Settings) -> NativeOptions {
    let stored = Placement::stored(settings);
    let mut viewport = ViewportBuilder::default()
        .with_app_id("shashki")
        .with_inner_size(stored.map_or(USUAL_SIZE, |stored| stored.size))
        .with_min_inner_size(SMALLEST_SIZE)
        .with_clamp_size_to_monitor_size(true)
        .with_drag_and_drop(true);
    // An X11 window manager heeds a place only if the window was made with one. `Geometry` corrects it in time.
    viewport.position = stored.and_then(|stored| stored.corner);
    if let Some(icon) = art::render(include_str!("../../../assets/icons/shashki.svg"), ICON_SIZE) {
        viewport = viewport.with_icon(IconData { width: ICON_SIZE, height: ICON_SIZE, rgba: icon.take_demultiplied() });
    }
    let mut options = NativeOptions { viewport, renderer: Renderer::Glow, ..Default::default() };
    system::prepare(&mut options);
    options
}

/// `opened` is set once there is a window that can be drawn on.
pub fn creator(state: Workspace, opened: &mut bool) -> AppCreator<'_> {
    Box::new(|creation: &CreationContext| {
        let native = creation.winit_window().ok_or("the toolkit made no window")?;
        *opened = true;
        let mut window = Window::new(&creation.egui_ctx, state);
        window.local.picker.parent = Some(Arc::clone(native));
        window.local.speaker.is_connected = true;
        window.local.misses_drops = is_wayland(native);
        let geometry = Geometry::new(Arc::clone(native));
        Ok(Box::new(OnDesktop { window, geometry, listener: system::Listener::start(&creation.egui_ctx) }))
    })
}

fn is_wayland(window: &winit::window::Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
}

impl eframe::App for OnDesktop {
    fn logic(&mut self, ctx: &Context, _: &mut Frame) {
        self.window.attend(ctx);
        self.listener.pass_on(&mut self.window, ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        self.window.show(ui);
        self.geometry.follow(&mut self.window, ui.ctx());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.app.close();
    }
}
