//! Plays through AppKit, which opens no input device and so never asks for the microphone.

use super::{Sound, wave};
use objc2::AnyThread;
use objc2::rc::{Retained, autoreleasepool};
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;
use std::sync::mpsc::Receiver;

pub fn play_each(sounds: &Receiver<Sound>) {
    // Each is kept until it has ended, however long the device takes to wake.
    let mut playing: Vec<Retained<NSSound>> = Vec::new();
    for sound in sounds {
        autoreleasepool(|_| {
            playing.retain(|player| player.isPlaying());
            playing.extend(start(sound));
        });
    }
}

fn start(sound: Sound) -> Option<Retained<NSSound>> {
    let file = NSData::with_bytes(&wave::file_of(sound).ok()?);
    let player = NSSound::initWithData(NSSound::alloc(), &file)?;
    player.play().then_some(player)
}
