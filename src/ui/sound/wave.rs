//! A sound as a WAV file, which is what the players of Windows and macOS take.

use super::{RATE, Sound};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

pub fn file_of(sound: Sound) -> hound::Result<Vec<u8>> {
    let format = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format)?;
    for sample in sound.samples() {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}
