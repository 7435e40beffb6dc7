//! The embedded catalogues, each parsed on first use.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{Language, Message};

macro_rules! source {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../../assets/languages/", $tag, "/notation.ftl")),
            include_str!(concat!("../../assets/languages/", $tag, "/reports.ftl")),
            include_str!(concat!("../../assets/languages/", $tag, "/explorer.ftl")),
            include_str!(concat!("../../assets/languages/", $tag, "/lessons.ftl")),
        )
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

pub fn format(language: Language, message: &Message) -> String {
    let bundle = match language {
        Language::English => &*ENGLISH,
        Language::Chinese => &*CHINESE,
    };
    // Fluent's numbers are floats, so values travel as text. Only 1 selects a plural form.
    let args: FluentArgs = (message.args.iter())
        .map(|(name, value)| match value.as_str() {
            "1" => (*name, FluentValue::from(1)),
            text => (*name, FluentValue::from(text)),
        })
        .collect();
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
