//! Plays through Windows itself, on whichever device is the default at the time.

use super::{Sound, wave};
use std::sync::mpsc::Receiver;
use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT, SND_SYNC};

#[expect(unsafe_code)]
pub fn play_each(sounds: &Receiver<Sound>) {
    for sound in sounds {
        let Ok(file) = wave::file_of(sound) else { continue };
        // SAFETY: With these flags the pointer is to a whole WAV file, which is read only until the call returns.
        unsafe { PlaySoundW(file.as_ptr().cast(), std::ptr::null_mut(), SND_MEMORY | SND_SYNC | SND_NODEFAULT) };
    }
}
