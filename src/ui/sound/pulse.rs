//! Plays through PulseAudio or PipeWire, by their protocol, so that no system library is needed.

use super::{RATE, Sound};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, ClientError};
use std::io::{Cursor, Read};
use std::sync::mpsc::Receiver;

/// About 45 ms. The server's own choice is two seconds.
const BUFFER_BYTES: u32 = 8192;

pub fn play_each(sounds: &Receiver<Sound>) {
    let mut client = None;
    for sound in sounds {
        client = client.or_else(|| Client::from_env(c"Shashki").ok());
        client.take_if(|client| pollster::block_on(play(client, sound)).is_err());
    }
}

async fn play(client: &Client, sound: Sound) -> Result<(), ClientError> {
    let mut bytes = Cursor::new(sound.samples().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>());
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        sink_name: Some(DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
    let stream = client.create_playback_stream(parameters, source.as_playback_source()).await?;
    stream.play_all().await?;
    stream.delete().await
}
