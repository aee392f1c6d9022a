//! The options that get a user past a library's error.

use std::error::Error;

use mayan_datasets::{
    Remedy, contest::ContestError, export::ExportError, input::InputError, set::SetError,
};

/// What to do about `error`, if it has a remedy.
pub fn of(error: &(dyn Error + 'static)) -> Option<String> {
    if error
        .downcast_ref()
        .is_some_and(InputError::has_other_fields)
    {
        let hint = "--id-field and --reply name others, by a key or a JSON pointer such as /doc/id";
        return Some(hint.into());
    }
    let remedy = match error.downcast_ref() {
        Some(ContestError::Set(error)) => error.remedy(),
        _ => (error.downcast_ref().and_then(SetError::remedy))
            .or_else(|| error.downcast_ref().and_then(ExportError::remedy)),
    };
    Some(match remedy? {
        Remedy::Replace => "--force replaces it".into(),
        Remedy::WriteBeside => "--force writes beside that".into(),
        Remedy::ReplacePackage => "--force writes the package there, over any earlier one".into(),
        Remedy::ResumeOrDrop => "`generate --resume` finishes it, and --force drops it".into(),
        Remedy::ResumeJob(earlier) => {
            let options = earlier.0.options(&earlier.1);
            format!("give those ({options}) or none, or start over with --force and no --resume")
        }
        Remedy::Jsonl => "use --format jsonl".into(),
        Remedy::StandardIo => "use --io std".into(),
        Remedy::PerTestScoring => "use --scoring per-test".into(),
        Remedy::MemoryLimit(megabytes) => format!("use --memory-limit {megabytes}"),
        Remedy::TimeLimit(seconds) => format!("use --time-limit {seconds}"),
        Remedy::FewerTests => "choose fewer tests with `mayan select`".into(),
        Remedy::LessTime => "choose fewer with `mayan select`, or lower --time-limit".into(),
        Remedy::Author => "add --author".into(),
        Remedy::License => "change --license".into(),
        _ => return None,
    })
}
