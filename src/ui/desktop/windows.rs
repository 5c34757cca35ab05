//! Windows: other renderers, for remote desktops and virtual machines, which often have no OpenGL.

use crate::ui::Window;
use crate::ui::failure::this_program;
use eframe::egui::Context;
use eframe::egui_wgpu::WgpuSetupCreateNew;
use eframe::{NativeOptions, Renderer};
use std::process::ExitCode;
use wgpu::Backends;

/// The variable that names one of the fallbacks.
const RENDERER: &str = "SHASHKI_RENDERER";
/// In the order in which they follow OpenGL. With no driver at all, Windows runs Direct3D 12 on the processor.
const FALLBACKS: [(&str, Backends); 2] = [("direct3d", Backends::DX12), ("vulkan", Backends::VULKAN)];

/// The place among the fallbacks of this run's renderer. `None` for OpenGL.
fn fallback() -> Option<usize> {
    let chosen = std::env::var(RENDERER).ok()?;
    FALLBACKS.iter().position(|(name, _)| chosen.eq_ignore_ascii_case(name))
}

pub fn prepare(options: &mut NativeOptions) {
    let Some(place) = fallback() else { return };
    let (_, backends) = FALLBACKS[place];
    let mut setup = WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    options.wgpu_options.wgpu_setup = setup.into();
    options.renderer = Renderer::Wgpu;
}

/// Runs the program afresh, clear of the driver that failed, and returns how that ended.
pub fn try_another_way(cause: &str) -> Option<ExitCode> {
    let (next, _) = FALLBACKS.get(fallback().map_or(0, |place| place + 1))?;
    log::warn!("trying {next}, after: {cause}");
    let status = this_program()?.env(RENDERER, next).status().ok()?;
    Some(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The toolkit itself passes on all that Windows has to tell.
pub struct Listener;

impl Listener {
    pub fn start(_: &Context) -> Self {
        Self
    }

    pub fn pass_on(&mut self, _: &mut Window, _: &Context) {}
}
