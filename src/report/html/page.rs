//! The one file that holds a page's styles, data and script.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::script;

const SIGNATURE: &str = r#"<meta name="generator" content="skirmish">"#;

/// Whether a file is a page that this program wrote.
pub fn is_page(file: &[u8]) -> bool {
    file.split(|&byte| byte == b'\n').take(5).any(|line| line == SIGNATURE.as_bytes())
}

/// `entry` is the module that draws it, from `web/src`, and `summary` is shown if scripts are off.
pub fn write(
    out: &mut dyn Write,
    entry: &str,
    title: &str,
    summary: &str,
    data: Value,
) -> io::Result<()> {
    let (script, style) = (script::link(entry), script::styles());
    let (script_hash, style_hash) = (hash(&script), hash(&style));
    let (title, summary) = (escaped(title), escaped(summary));
    // In JSON a `<` can only be inside a string, where this is the same character.
    let data = data.to_string().replace('<', r"\u003c");
    write!(
        out,
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
{SIGNATURE}
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{script_hash}'; style-src '{style_hash}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · skirmish</title>
<style>{style}</style>
</head>
<body>
<noscript><p>{summary}</p><p>Allow JavaScript to see this page. It uses no network.</p></noscript>
<script type="application/json" id="data">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"#
    )
}

/// How a Content-Security-Policy names the one script or style that it allows.
fn hash(source: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(source)))
}

fn escaped(text: &str) -> String {
    crate::report::text::plain(text).replace('&', "&amp;").replace('<', "&lt;")
}
