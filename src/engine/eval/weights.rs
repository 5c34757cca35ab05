//! A file of weights: a header that says what they are for, and then a [`Network`]'s numbers.
//!
//! The header is [`SIGNATURE`], the rule set's name padded with zeros, the four sizes of [`SHAPE`], and the CRC-32 of the
//! numbers. All is little-endian.

use super::network::{HEADS, INPUTS, Network, SUMS, UNITS};
use crate::rules::Rules;

/// Its last byte is the version of the format.
const SIGNATURE: &[u8; 8] = b"SHASHKW1";
const NAME_BYTES: usize = 28;
const SHAPE: [u16; 4] = [INPUTS as u16, SUMS as u16, UNITS as u16, HEADS as u16];

/// Why a file's weights can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a file of weights")]
    Foreign,
    #[error("its weights are for {0}")]
    OtherRules(String),
    #[error("its network has the shape {0:?}, and this program's has {SHAPE:?}")]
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
pub fn seal(numbers: &[u8], rules: Rules) -> Vec<u8> {
    let shape = SHAPE.map(u16::to_le_bytes);
    [SIGNATURE, &padded_name(rules)[..], shape.as_flattened(), &crc32fast::hash(numbers).to_le_bytes(), numbers]
        .concat()
}

/// Checks the header, and returns the numbers.
pub fn numbers_of(file: &[u8], rules: Rules) -> Result<&[u8], WeightsError> {
    let Contents { name, numbers } = contents(file)?;
    if name != padded_name(rules) {
        return Err(WeightsError::OtherRules(String::from_utf8_lossy(name).replace(char::is_control, "")));
    }
    Ok(numbers)
}

/// A sound file, for whichever rules.
pub(super) struct Contents<'a> {
    name: &'a [u8],
    pub numbers: &'a [u8],
}

pub(super) fn contents(file: &[u8]) -> Result<Contents<'_>, WeightsError> {
    let rest = file.strip_prefix(SIGNATURE).ok_or(WeightsError::Foreign)?;
    let (name, rest) = rest.split_first_chunk::<NAME_BYTES>().ok_or(WeightsError::Damaged)?;
    let (shape, rest) = rest.split_first_chunk::<{ size_of::<[u16; 4]>() }>().ok_or(WeightsError::Damaged)?;
    let (checksum, numbers) = rest.split_first_chunk().ok_or(WeightsError::Damaged)?;
    let shape = std::array::from_fn(|place| u16::from_le_bytes(shape.as_chunks().0[place]));
    if shape != SHAPE {
        return Err(WeightsError::OtherShape(shape));
    }
    if crc32fast::hash(numbers) != u32::from_le_bytes(*checksum) {
        return Err(WeightsError::Damaged);
    }
    Ok(Contents { name, numbers })
}

pub fn read(file: &[u8], rules: Rules) -> Result<Network, WeightsError> {
    Network::from_bytes(numbers_of(file, rules)?).ok_or(WeightsError::Damaged)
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
        assert_eq!(with_byte_changed(SIGNATURE.len() + NAME_BYTES), Some(WeightsError::OtherShape([193, 256, 16, 8])));
        assert_eq!(with_byte_changed(file.len() - 1), Some(WeightsError::Damaged));
        for length in SIGNATURE.len()..100 {
            assert_eq!(read(&file[..length], Rules::Russian).err(), Some(WeightsError::Damaged));
        }
    }
}
