//! The embedded catalogues, each parsed on first use.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{Language, Message, Wording};

/// The whole catalogue of a language, which has a file for each topic.
macro_rules! source {
    ($tag:literal) => {
        source!($tag: "notation" "limits" "questions" "reports" "charts" "commands" "explorer"
            "trend" "tallies" "students" "lessons")
    };
    ($tag:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../assets/languages/", $tag, "/", $topic, ".ftl"))),*)
    };
}

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", source!("en")));
static CHINESE: LazyLock<Bundle> = LazyLock::new(|| bundle("zh", source!("zh")));

fn bundle(tag: &str, source: &str) -> Bundle {
    let locale: LanguageIdentifier = tag.parse().expect("the tag is a constant");
    let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue is tested");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Terminals show the bidirectional isolation marks as blanks or boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}

pub fn format(wording: Wording, message: &Message) -> String {
    let bundle = match wording.language {
        Language::English => &*ENGLISH,
        Language::Chinese => &*CHINESE,
    };
    // Fluent's numbers are floats, so values travel as text. Only 1 selects a plural form.
    let mut args: FluentArgs = (message.args.iter())
        .map(|(name, value)| match value.as_str() {
            "1" => (*name, FluentValue::from(1)),
            text => (*name, FluentValue::from(text)),
        })
        .collect();
    args.set("counted", <&str>::from(wording.counted));
    let pattern = bundle.get_message(message.id).and_then(|entry| entry.value());
    debug_assert!(pattern.is_some(), "no message {}", message.id);
    let Some(pattern) = pattern else {
        return message.id.to_owned();
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use std::{
        collections::{BTreeMap, BTreeSet, HashSet},
        fs,
        path::Path,
    };

    use crate::{lesson::ViewId, named::Named};

    /// Each message's id, and the variables in it.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(" =").next().unwrap();
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is defined twice");
            }
            // A variable that only selects a plural form is not shown, and Chinese has no plurals.
            let shown = line.split("{ $").skip(1).filter_map(|rest| {
                rest.split_once(' ').filter(|(_, after)| after.starts_with('}'))
            });
            messages.entry(id).or_default().extend(shown.map(|(name, _)| name));
        }
        messages.remove("");
        messages
    }

    fn code(folder: &Path) -> String {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths
            .map(|path| if path.is_dir() { code(&path) } else { fs::read_to_string(path).unwrap() })
            .collect()
    }

    #[test]
    fn both_catalogues_have_the_same_messages_with_the_same_values() {
        let (english, chinese) = (messages(source!("en")), messages(source!("zh")));
        for id in english.keys().chain(chinese.keys()) {
            assert_eq!(english.get(id), chinese.get(id), "{id}");
        }
    }

    #[test]
    fn every_message_is_used_and_every_one_that_is_asked_for_exists() {
        let (code, source) =
            (code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), source!("en"));
        let messages = messages(source);
        let between_quotes: HashSet<&str> = code.split('"').collect();
        let between_braces: HashSet<&str> = source.split(['{', '}']).collect();
        for id in messages.keys() {
            let is_asked_for = between_quotes.contains(id);
            let is_included = between_braces.contains(format!(" {id} ").as_str());
            let is_a_views_name = ViewId::named(id).is_some();
            assert!(is_asked_for || is_included || is_a_views_name, "{id} is unused");
        }
        let code: String = code.split_ascii_whitespace().collect();
        for asked in ["msg!(\"", "wording,\""].iter().flat_map(|call| code.split(call).skip(1)) {
            let id = asked.split('"').next().unwrap();
            assert!(
                messages.contains_key(id) || !id.starts_with(char::is_alphabetic),
                "{id} is missing"
            );
        }
    }
}
