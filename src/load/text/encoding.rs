//! Turns the bytes of any file that we read into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::forms::line_number;

/// The detector is slow, so of a long log it sees only the start, which has all the names.
const SAMPLE_BYTES: usize = 4 << 20;
/// Without a Western domain as its hint, the detector takes `Loïc` in Windows-1252 for Baltic text.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// That some bytes are not in the encoding that the start of their file has.
#[derive(Debug, thiserror::Error)]
#[error("is marked as {encoding}, but line {line} is not")]
pub struct DamagedText {
    encoding: &'static str,
    line: usize,
}

/// The text of a file, in the encoding that its byte order mark names or else in the likeliest.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DamagedText> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    let likeliest = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    match likeliest.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, encoding, true) => {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(DamagedText { encoding: encoding.name(), line: line_number(&text, at) })
        }
    }
}
