//! Sounds, made from a few decaying tones. Where they can't be played there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod output;
#[cfg(any(windows, target_os = "macos"))]
mod wave;

use std::sync::mpsc::{self, SyncSender};

/// Samples a second.
const RATE: u32 = 44_100;

/// What can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Crowning,
    End,
}

/// When it begins in seconds, its pitch in hertz, the seconds in which it fades to a third, and how loud it is.
type Tone = (f32, f32, f32, f32);

/// Wood on wood: a low thud and two short, higher modes.
fn knock(at: f32, pitch: f32) -> [Tone; 3] {
    [(at, pitch, 0.022, 0.30), (at, 2.7 * pitch, 0.011, 0.20), (at, 6.1 * pitch, 0.004, 0.12)]
}

fn chime(at: f32, pitch: f32) -> [Tone; 3] {
    [(at, pitch, 0.12, 0.13), (at, 2.0 * pitch, 0.06, 0.04), (at, 3.0 * pitch, 0.03, 0.015)]
}

impl Sound {
    /// One channel.
    fn samples(self) -> Vec<f32> {
        let tones = match self {
            Self::Move => vec![knock(0.0, 240.0)],
            Self::Capture => vec![knock(0.0, 330.0), knock(0.07, 210.0)],
            Self::Crowning => vec![knock(0.0, 240.0), chime(0.05, 784.0), chime(0.14, 1175.0)],
            Self::End => vec![chime(0.0, 523.0), chime(0.13, 659.0), chime(0.26, 784.0)],
        }
        .concat();
        let length = tones.iter().map(|&(at, _, fade, _)| at + 6.0 * fade).fold(0.0, f32::max);
        let sample = |time: f32| {
            let of_tone = |&(at, pitch, fade, loudness): &Tone| {
                let age = (time - at).max(0.0);
                loudness * (age * 2000.0).min(1.0) * (-age / fade).exp() * (std::f32::consts::TAU * pitch * age).sin()
            };
            tones.iter().map(of_tone).sum()
        };
        (0..(length * RATE as f32) as u32).map(|index| sample(index as f32 / RATE as f32)).collect()
    }
}

/// Plays sounds on a thread of its own.
#[derive(Default)]
pub struct Speaker {
    pub is_connected: bool,
    queue: Option<SyncSender<Sound>>,
}

impl Speaker {
    /// Never waits. A sound that would come late is left out.
    pub fn play(&mut self, sound: Sound) {
        if self.is_connected {
            let queue = self.queue.get_or_insert_with(|| {
                let (queue, sounds) = mpsc::sync_channel(2);
                std::thread::spawn(move || output::play_each(&sounds));
                queue
            });
            let _ = queue.try_send(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound;

    #[test]
    fn every_sound_is_audible_and_neither_clips_nor_clicks() {
        for sound in [Sound::Move, Sound::Capture, Sound::Crowning, Sound::End] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.002 && samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
        }
    }
}
