//! A file of weights: a header that says what they are for, and then a [`Network`]'s numbers.
//!
//! The header is [`SIGNATURE`], the rule set's name padded with zeros, the four sizes of [`Design::shape`], and the
//! CRC-32 of the numbers. All is little-endian.

use super::network::{Design, Network};
use crate::rules::Rules;

/// Its last byte is the version of the format.
const SIGNATURE: &[u8; 8] = b"SHASHKW1";
const NAME_BYTES: usize = 28;

/// Why a file's weights can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a file of weights")]
    Foreign,
    #[error("its weights are for {0}")]
    OtherRules(String),
    #[error("its network has the shape {0:?}, which this program has no use for in these rules")]
    OtherShape([u16; 4]),
    #[error("it is damaged or cut short")]
    Damaged,
}

/// Rule sets that differ only in their draws share their weights.
fn padded_name(rules: Rules) -> Vec<u8> {
    let mut name = rules.same_moves().to_string().into_bytes();
    name.resize(NAME_BYTES, 0);
    name
}

/// Puts the header before `numbers`.
#[cfg(feature = "train")]
pub fn seal(design: Design, numbers: &[u8], rules: Rules) -> Vec<u8> {
    let shape = design.shape().map(u16::to_le_bytes);
    [SIGNATURE, &padded_name(rules)[..], shape.as_flattened(), &crc32fast::hash(numbers).to_le_bytes(), numbers]
        .concat()
}

/// A sound file.
pub struct Contents<'a> {
    name: &'a [u8],
    pub design: Design,
    pub numbers: &'a [u8],
}

/// Checks the header, and that the weights are for `rules`.
pub fn contents_for(file: &[u8], rules: Rules) -> Result<Contents<'_>, WeightsError> {
    let contents = contents(file)?;
    if contents.name != padded_name(rules) {
        return Err(WeightsError::OtherRules(String::from_utf8_lossy(contents.name).replace(char::is_control, "")));
    }
    if !contents.design.suits(rules.layout()) {
        return Err(WeightsError::OtherShape(contents.design.shape()));
    }
    Ok(contents)
}

/// Checks the header, whichever rules it names.
fn contents(file: &[u8]) -> Result<Contents<'_>, WeightsError> {
    let rest = file.strip_prefix(SIGNATURE).ok_or(WeightsError::Foreign)?;
    let (name, rest) = rest.split_first_chunk::<NAME_BYTES>().ok_or(WeightsError::Damaged)?;
    let (shape, rest) = rest.split_first_chunk::<{ size_of::<[u16; 4]>() }>().ok_or(WeightsError::Damaged)?;
    let (checksum, numbers) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
    let shape = std::array::from_fn(|place| u16::from_le_bytes(shape.as_chunks().0[place]));
    let design = Design::ALL.into_iter().find(|design| design.shape() == shape);
    let design = design.ok_or(WeightsError::OtherShape(shape))?;
    if crc32fast::hash(numbers) != u32::from_le_bytes(*checksum) {
        return Err(WeightsError::Damaged);
    }
    Ok(Contents { name, design, numbers })
}

pub fn read(file: &[u8], rules: Rules) -> Result<Network, WeightsError> {
    let Contents { design, numbers, .. } = contents_for(file, rules)?;
    Network::from_bytes(design, numbers).ok_or(WeightsError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::assets::Assets;

    #[test]
    fn weights_are_refused_with_the_cause() {
        let file = Assets::of(Rules::Russian).weights;
        let with_byte_changed = |place: usize| {
            let mut changed = file.to_vec();
            changed[place] ^= 1;
            read(&changed, Rules::Russian).err()
        };
        assert!(Rules::ALL.iter().all(|&rules| read(Assets::of(rules).weights, rules).is_ok()));
        assert_eq!(read(file, Rules::Sukkah).err(), Some(WeightsError::OtherRules("russian".to_owned())));
        assert_eq!(with_byte_changed(0), Some(WeightsError::Foreign));
        let other_shape = WeightsError::OtherShape([60_788, 128, 8, 16]);
        assert_eq!(with_byte_changed(SIGNATURE.len() + NAME_BYTES), Some(other_shape));
        assert_eq!(with_byte_changed(file.len() - 1), Some(WeightsError::Damaged));
        let mut renamed = file.to_vec();
        renamed[SIGNATURE.len()..][..NAME_BYTES].copy_from_slice(&padded_name(Rules::Sukkah));
        assert_eq!(read(&renamed, Rules::Sukkah).err(), Some(WeightsError::OtherShape(Design::ALL[1].shape())));
        for length in SIGNATURE.len()..100 {
            assert_eq!(read(&file[..length], Rules::Russian).err(), Some(WeightsError::Damaged));
        }
    }
}
