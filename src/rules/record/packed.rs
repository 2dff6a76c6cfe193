//! JSON that is kept deflated, as text, until it is wanted.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content::files::MOST_BYTES;
use crate::content::from_json;

const EFFORT: i32 = 6;
/// Deflate's preset dictionary, which halves a tale. It is part of the stored format and may never change: an id that
/// it lacks only packs a little less well.
const PHRASES: &[u8] = include_bytes!("phrases.txt");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Packed(String);

impl Packed {
    pub fn of(value: &Value) -> Self {
        let (mut deflater, mut deflated) =
            (CompressorOxide::new(create_comp_flags_from_zip_params(EFFORT, 0, 0)), Vec::new());
        compress_to_output(&mut deflater, PHRASES, TDEFLFlush::Sync, |_| true);
        compress_to_output(&mut deflater, value.to_string().as_bytes(), TDEFLFlush::Finish, |bytes| {
            deflated.extend_from_slice(bytes);
            true
        });
        Self(STANDARD_NO_PAD.encode(deflated))
    }

    /// None if it is damaged, or inflates to more than a file may hold.
    pub fn value(&self) -> Option<Value> {
        // The dictionary goes in front as a stored block.
        let length = PHRASES.len() as u16;
        let whole = [
            &[0][..],
            &length.to_le_bytes(),
            &(!length).to_le_bytes(),
            PHRASES,
            &STANDARD_NO_PAD.decode(&self.0).ok()?,
        ];
        let bytes = inflate::decompress_to_vec_with_limit(&whole.concat(), MOST_BYTES as usize).ok()?;
        serde_json::from_str(std::str::from_utf8(&bytes[PHRASES.len()..]).ok()?).ok()
    }

    pub fn open<T: DeserializeOwned>(&self) -> Option<T> {
        from_json(&self.value()?).ok()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_dictionary_is_the_one_that_stored_files_were_packed_against() {
        assert_eq!(crate::rules::record::fingerprint(PHRASES), 0xfe83_d379_11a1_fa20);
        let value = json!([{ "card": "strike" }, "Épée", u64::MAX]);
        assert_eq!(Packed::of(&value).value(), Some(value));
    }
}
