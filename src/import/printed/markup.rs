//! Takes the marks of HTML, Markdown and terminal colours out of pasted text.

use unicode_normalization::UnicodeNormalization;

use super::text::{normalized, regex};

/// A file's text as the layouts read it. Unless it is HTML, each line keeps its number.
pub fn plain_text(text: &str) -> String {
    let text = &String::from_iter(regex!(r"\x1b\[[\d;]*m").replace_all(text, "").nfc());
    let is_html =
        text.contains('<') && regex!(r"(?i)</(td|p|div|li|b|strong)>|<br\b|<td\b").is_match(text);
    let text = if is_html { normalized(&without_html(text)) } else { normalized(text) };
    text.split('\n').map(without_markdown).collect::<Vec<_>>().join("\n")
}

/// A line for each row or paragraph, with tabs between cells.
fn without_html(html: &str) -> String {
    let hidden =
        regex!(r"(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<title\b.*?</title>");
    let html = hidden.replace_all(html, "");
    // A raised number or capital is a footnote's mark, unlike the end of `7th`.
    let html =
        regex!(r"<(?:sup|SUP)\b[^>]*>\s*[\dA-Z, ]{1,4}</(?:sup|SUP)>").replace_all(&html, "†");
    let tags = regex!(r#"<[!?][^>]*>|<(/?[A-Za-z][\w:]*)(?:"[^"<]*"|[^<>])*>"#);
    let (mut text, mut opens_row, mut is_preformatted) = (String::new(), true, false);
    let mut names =
        tags.captures_iter(&html).map(|tag| tag.get(1).map(|name| name.as_str().to_lowercase()));
    for words in tags.split(&html) {
        let words = html_escape::decode_html_entities(words);
        if is_preformatted {
            text += &words;
        } else {
            push_words(&mut text, &words);
        }
        match names.next().flatten().as_deref().unwrap_or_default() {
            "tr" => {
                text.truncate(text.trim_end_matches([' ', '\n']).len());
                text.push('\n');
                opens_row = true;
            }
            "td" | "th" if opens_row => opens_row = false,
            "td" | "th" => text.push('\t'),
            "/p" | "/div" if !opens_row => push_words(&mut text, " "),
            "/tr" => opens_row = true,
            "/table" | "/ul" | "/dl" => text += "\n\n",
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "caption" => text += "\n# ",
            "/h1" | "/h2" | "/h3" | "/h4" | "/h5" | "/h6" | "/caption" => text.push('\n'),
            "br" | "hr" | "p" | "/p" | "div" | "/div" | "li" | "dt"
                if !text.ends_with(['\n', '\t']) =>
            {
                text.push('\n');
            }
            "dd" => push_words(&mut text, " "),
            name @ ("pre" | "/pre") => is_preformatted = name == "pre",
            _ => {}
        }
    }
    text
}

/// Adds text as a browser shows it, with one space for any run of them.
fn push_words(text: &mut String, words: &str) {
    for c in words.chars() {
        if !c.is_whitespace() {
            text.push(c);
        } else if !text.ends_with(char::is_whitespace) {
            text.push(' ');
        }
    }
}

/// A line without its bullet, bold type and links. A lone star stays, as it may mark a footnote.
fn without_markdown(line: &str) -> String {
    let is_rule = line.contains("---") && line.chars().all(|c| "-: \t".contains(c));
    if is_rule && (!line.contains('\t') || line.starts_with('\t')) {
        return String::new();
    }
    let bullet = regex!(
        r"^[ >]*(?:[-*+•] +(\*\*| *[A-Z][A-Za-z' /()-]{0,40}:|\*?(?:At will|\d+/day|0 ?[-:(]|\d(?:st|nd|rd|th)\b))|> ?)"
    );
    let mut line = bullet.replace(line, "$1").into_owned();
    if line.contains(['*', '[']) {
        let marked = regex!(r"\*{2,3}([^*]+)\*{2,3}|\[([^\[\]]*)\]\([^() ]*\)");
        line = marked.replace_all(&line, "$1$2").replace("\\*", "*");
    }
    line
}
