//! Users' text: from bytes to characters, and from any spelling to one.

mod encoding;
mod forms;
mod names;
mod suggestion;

pub use encoding::decode;
pub use forms::{
    escaped, is_unprintable, line_number, numeral, plain, plain_lines, plain_number, plainest,
    tidy, without_feet,
};
pub use names::{canonical, is_canonical, title};
pub use suggestion::{LIKELY, is_typo, nearest, suggest};
