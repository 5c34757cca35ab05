//! macOS: files from Finder, and Quit.
//!
//! AppKit tells both to the application's delegate. winit has its own, which ignores them, and panics if it is
//! replaced; so the two methods are added to its class.

#![expect(unsafe_code)]

use crate::ui::Window;
use block2::RcBlock;
use eframe::NativeOptions;
use eframe::egui::{Context, ViewportCommand};
use objc2::runtime::{AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply, NSApplicationWillFinishLaunchingNotification};
use objc2_foundation::{NSArray, NSDictionary, NSNotification, NSNotificationCenter, NSURL, NSUserDefaults, ns_string};
use std::cell::{Cell, OnceCell, RefCell};
use std::mem::transmute;
use std::path::PathBuf;
use std::process::ExitCode;
use std::ptr::NonNull;

// The delegate and the window both live on the main thread.
thread_local! {
    static CONTEXT: OnceCell<Context> = const { OnceCell::new() };
    /// They wait here, since a double-click that starts the program sends its file before there is a window.
    static FILES: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static HAS_UNSAVED_GAMES: Cell<bool> = const { Cell::new(false) };
}

/// The delegate's method that is handed the files to open.
type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &NSApplication, &NSArray<NSURL>);
/// The delegate's method that is asked before the program quits.
type ShouldTerminate = extern "C-unwind" fn(&AnyObject, Sel, &NSApplication) -> NSApplicationTerminateReply;

pub fn prepare(_: &mut NativeOptions) {
    // AppKit would otherwise send the files of the command line too, and they would be opened twice.
    let no: &AnyObject = ns_string!("NO");
    let defaults = NSDictionary::from_slices(&[ns_string!("NSTreatUnknownArgumentsAsOpen")], &[no]);
    // SAFETY: A string is a value that a property list can hold.
    unsafe { NSUserDefaults::standardUserDefaults().registerDefaults(&defaults) };

    // This notification comes after winit has set its delegate, and before the `odoc` event of a double-click.
    let observer = RcBlock::new(|_: NonNull<NSNotification>| extend_delegate());
    // SAFETY: The name is AppKit's constant, and the block captures nothing. The centre keeps the observer.
    unsafe {
        let name = Some(NSApplicationWillFinishLaunchingNotification);
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(name, None, None, &observer);
    }
}

fn extend_delegate() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let application = NSApplication::sharedApplication(main_thread);
    let Some(delegate) = application.delegate() else { return };
    let object: &AnyObject = (*delegate).as_ref();
    let class = std::ptr::from_ref(object.class()).cast_mut();
    // SAFETY: Each function has the signature that `NSApplicationDelegate` gives its selector, as its string says.
    unsafe {
        let open_urls = transmute::<OpenUrls, Imp>(open_urls);
        objc2::ffi::class_addMethod(class, sel!(application:openURLs:), open_urls, c"v@:@@".as_ptr());
        let should_terminate = transmute::<ShouldTerminate, Imp>(should_terminate);
        objc2::ffi::class_addMethod(class, sel!(applicationShouldTerminate:), should_terminate, c"Q@:@".as_ptr());
    }
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &NSApplication, urls: &NSArray<NSURL>) {
    FILES.with_borrow_mut(|files| files.extend(urls.iter().filter_map(|url| url.to_file_path())));
    tell_window(ViewportCommand::Minimized(false));
}

/// Cmd+Q, the Dock's Quit and logging out all come here. They are held up only if a game would be lost.
extern "C-unwind" fn should_terminate(_: &AnyObject, _: Sel, _: &NSApplication) -> NSApplicationTerminateReply {
    if !HAS_UNSAVED_GAMES.get() {
        return NSApplicationTerminateReply::TerminateNow;
    }
    if let Some(main_thread) = MainThreadMarker::new() {
        NSApplication::sharedApplication(main_thread).unhide(None);
    }
    tell_window(ViewportCommand::Close);
    NSApplicationTerminateReply::TerminateCancel
}

/// A command also wakes the window.
fn tell_window(command: ViewportCommand) {
    CONTEXT.with(|context| {
        if let Some(ctx) = context.get() {
            ctx.send_viewport_cmd(command);
        }
    });
}

/// Every Mac has OpenGL, in software if need be.
pub fn try_another_way(_: &str) -> Option<ExitCode> {
    None
}

/// Hears of the files that the Finder asks us to open.
pub struct Listener;

impl Listener {
    pub fn start(ctx: &Context) -> Self {
        CONTEXT.with(|context| {
            context.get_or_init(|| ctx.clone());
        });
        Self
    }

    pub fn pass_on(&mut self, window: &mut Window, ctx: &Context) {
        window.open_files(FILES.take(), ctx);
        HAS_UNSAVED_GAMES.set(window.would_lose_games());
    }
}
