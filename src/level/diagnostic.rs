//! Shows a [`Fault`] with the line that it is in, by way of miette.

use std::fmt;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents, SourceCode,
    SourceSpan, SpanContents,
};

use super::fault::{Fault, Severity, Span};

/// The most characters that are shown of a line.
pub(super) const EXCERPT_LENGTH: usize = 100;

/// The part of a line around a fault. A file can be huge, so a fault keeps no more of it than this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    file: String,
    place: Span,
    text: String,
    /// The bytes of `text` to underline.
    marked: SourceSpan,
}

impl Excerpt {
    pub fn new(file: &str, whole_text: &str, place: Span) -> Self {
        let skipped = place.column.saturating_sub(EXCERPT_LENGTH * 3 / 4);
        let line = whole_text.lines().nth(place.line).unwrap_or_default();
        let shown = line.chars().skip(skipped).take(EXCERPT_LENGTH);
        let mut text: String = shown.map(|letter| if letter.is_control() { ' ' } else { letter }).collect();

        let byte_at = |column| text.char_indices().nth(column).map_or(text.len(), |(byte, _)| byte);
        let start = byte_at(place.column - skipped);
        let end = byte_at((place.column - skipped).saturating_add(place.width.max(1)));
        // A fault just past the end of a line gets a space to point at.
        if start == end {
            text.push(' ');
        }
        Self { file: file.into(), place, text, marked: (start..end.max(start + 1)).into() }
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let (bytes, Span { line, column, .. }) = (self.text.as_bytes(), self.place);
        Ok(Box::new(MietteSpanContents::new_named(self.file.clone(), bytes, (0..bytes.len()).into(), line, column, 1)))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut diagnostic = MietteDiagnostic::new(&self.message);
        diagnostic.help.clone_from(&self.help);
        diagnostic.severity = (self.severity == Severity::Warning).then_some(miette::Severity::Warning);
        let report = match &self.excerpt {
            Some(excerpt) => {
                let labelled = diagnostic.with_label(LabeledSpan::underline(excerpt.marked));
                miette::Report::new(labelled).with_source_code(excerpt.clone())
            }
            None => miette::Report::new(MietteDiagnostic {
                message: format!("{}: {}", self.file, self.message),
                ..diagnostic
            }),
        };

        // The text is plain ASCII with no colour, because it also goes into logs and other programs' errors.
        let mut theme = GraphicalTheme::none();
        theme.characters.error = "error:".into();
        theme.characters.warning = "warning:".into();
        let mut text = String::new();
        GraphicalReportHandler::new_themed(theme).with_wrap_lines(false).render_report(&mut text, report.as_ref())?;
        f.write_str(text.trim())
    }
}
