//! The embedded text fonts, for diagrams and the window. Inter has Latin and Cyrillic.

/// Latin and Cyrillic letters for ordinary text.
pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
/// Latin and Cyrillic letters for headings.
pub static STRONG: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
/// Georgian letters for ordinary text.
pub static GEORGIAN: &[u8] = include_bytes!("../../assets/fonts/NotoSansGeorgian-Regular.ttf");
/// Georgian letters for headings.
pub static GEORGIAN_STRONG: &[u8] = include_bytes!("../../assets/fonts/NotoSansGeorgian-Bold.ttf");
