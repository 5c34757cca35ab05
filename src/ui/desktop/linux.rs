//! Linux: X11 or Wayland, Mesa's software renderer, and the desktop's colour scheme.

use crate::ui::Window;
use crate::ui::failure::{is_set, this_program};
use eframe::NativeOptions;
use eframe::egui::{Context, ThemePreference};
use mundy::{ColorScheme, Interest, Preferences, Subscription};
use std::os::unix::process::CommandExt;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use winit::platform::x11::EventLoopBuilderExtX11;

/// With these, Mesa draws on the processor, whatever the graphics card and its driver.
const SOFTWARE: [(&str, &str); 3] =
    [("LIBGL_ALWAYS_SOFTWARE", "1"), ("GALLIUM_DRIVER", "llvmpipe"), ("__GLX_VENDOR_LIBRARY_NAME", "mesa")];
/// The first frame waits this long for the desktop's answer, so as not to flash in the wrong colours.
const FIRST_ANSWER: Duration = Duration::from_millis(100);

/// Chooses XWayland where there is one. On Wayland itself, the toolkit is given no dropped files.
pub fn prepare(options: &mut NativeOptions) {
    if is_set("DISPLAY") {
        options.event_loop_builder = Some(Box::new(|builder| {
            builder.with_x11();
        }));
    }
}

/// Starts the program afresh, since a process gets only one try at a window. Returns if there is nothing left to try.
pub fn try_another_way(cause: &str) -> Option<ExitCode> {
    let mut program = this_program()?;
    let is_in_software = SOFTWARE.iter().all(|&(name, value)| std::env::var(name).is_ok_and(|it| it == value));
    match (is_set("DISPLAY"), is_set("WAYLAND_DISPLAY")) {
        (true, true) => {
            log::warn!("trying Wayland, after: {cause}");
            program.env_remove("DISPLAY");
        }
        (true, false) | (false, true) if !is_in_software => {
            log::warn!("trying the software renderer, after: {cause}");
            program.envs(SOFTWARE);
        }
        _ => return None,
    }
    let error = program.exec();
    log::warn!("could not start again: {error}");
    None
}

/// Hears from the desktop portal whether the user likes windows dark.
pub struct Listener {
    scheme: ColorScheme,
    changes: Receiver<ColorScheme>,
    _subscription: Subscription,
}

impl Listener {
    pub fn start(ctx: &Context) -> Self {
        let (sender, changes) = mpsc::channel();
        let ctx = ctx.clone();
        let subscription = Preferences::subscribe(Interest::ColorScheme, move |preferences| {
            let _ = sender.send(preferences.color_scheme);
            ctx.request_repaint();
        });
        let scheme = changes.recv_timeout(FIRST_ANSWER).unwrap_or_default();
        Self { scheme, changes, _subscription: subscription }
    }

    pub fn pass_on(&mut self, window: &mut Window, _: &Context) {
        if let Some(scheme) = self.changes.try_iter().last() {
            self.scheme = scheme;
        }
        // GNOME calls its light style "no preference".
        window.system_theme = if self.scheme.is_dark() { ThemePreference::Dark } else { ThemePreference::Light };
    }
}
