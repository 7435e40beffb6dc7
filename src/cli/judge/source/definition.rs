//! Finds where a source file defines a function of one argument, and in which class.

use super::{SourceLanguage, tokens::Tokens};

/// The class that an online judge looks in.
const USUAL_CLASS: &str = "Solution";
/// A parameter list is given up on after this many words.
const LONGEST_PARAMETERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub name: &'static str,
    /// The namespaces and classes around the function, from the outside in.
    pub owners: Vec<String>,
}

/// Several classes define the function, and nothing says which is meant.
#[derive(Debug, PartialEq, Eq)]
pub struct SeveralOwners {
    pub name: &'static str,
    pub classes: Vec<String>,
}

impl Definition {
    /// The definition of `name` in the class Solution, or else outside any class, or else the only one.
    pub fn find(
        name: &'static str,
        tokens: &Tokens,
        language: SourceLanguage,
    ) -> Result<Option<Self>, SeveralOwners> {
        let mut found: Vec<Vec<String>> = Vec::new();
        let mut scopes = Scopes::default();
        for at in 0..tokens.words.len() {
            scopes.pass(tokens, at, language);
            if tokens.words[at] == name && is_definition(&tokens.words, at, language) {
                let owners = named_owner(&tokens.words[..at], language).or_else(|| scopes.owners());
                found.extend(owners.filter(|owners| !found.contains(owners)));
            }
        }
        let in_usual_class =
            |owners: &&Vec<String>| owners.last().is_some_and(|it| it == USUAL_CLASS);
        let preferred = found.iter().find(in_usual_class).or(found.iter().find(|it| it.is_empty()));
        if preferred.is_none() && found.len() > 1 {
            let classes = found.iter().map(|owners| owners.join(".")).collect();
            return Err(SeveralOwners { name, classes });
        }
        Ok(preferred.or(found.first()).map(|owners| Self { name, owners: owners.clone() }))
    }
}

/// Whether the name at `at` is being defined, as a function that can be called with one argument.
fn is_definition(words: &[&str], at: usize, language: SourceLanguage) -> bool {
    use SourceLanguage::{Cpp, Go, Java, JavaScript, Python};
    let (before, after) = (&words[..at], &words[at + 1..]);
    let parameters = match (language, before, after) {
        (Python, [.., "def"], _) | (Go, [.., "func" | ")"], _) => Parameters::of(after),
        (Python, _, ["=", "lambda", ..]) | (JavaScript, _, ["=" | ":", _, "=", ">", ..]) => {
            return true;
        }
        (JavaScript, _, ["=" | ":", "function", rest @ ..]) => {
            // The function may have a second name of its own.
            Parameters::of(rest).or_else(|| Parameters::of(rest.get(1..)?))
        }
        (JavaScript, _, ["=" | ":", rest @ ..]) => {
            Parameters::of(rest).filter(|it| it.rest.starts_with(&["=", ">"]))
        }
        (JavaScript, ..) => Parameters::of(after).filter(|it| it.rest.starts_with(&["{"])),
        // A parameter has a type and a name, unlike the n of `Dice(int n) : numberOfDice(n) {}`.
        (Java | Cpp, ..) => Parameters::of(after).filter(|it| {
            matches!(it.rest, ["{" | "const" | "noexcept" | "throws", ..] | ["-", ">", ..])
                && it.each.iter().all(|parameter| parameter.len() > 1)
        }),
        (Python | Go, ..) => None,
    };
    parameters.is_some_and(|parameters| parameters.take_one_argument())
}

/// A list of parameters in round brackets.
struct Parameters<'a> {
    each: Vec<&'a [&'a str]>,
    /// The words after the closing bracket.
    rest: &'a [&'a str],
}

impl<'a> Parameters<'a> {
    fn of(words: &'a [&'a str]) -> Option<Self> {
        let inside = words.strip_prefix(&["("])?;
        let (mut each, mut start, mut depth) = (Vec::new(), 0, 0);
        for (at, &word) in inside.iter().enumerate().take(LONGEST_PARAMETERS) {
            if depth == 0 && matches!(word, "," | ")") {
                each.extend((start < at).then(|| &inside[start..at]));
                start = at + 1;
            }
            match word {
                ")" if depth == 0 => return Some(Self { each, rest: &inside[start..] }),
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
        }
        None
    }

    fn take_one_argument(&self) -> bool {
        let mut given = self.each.iter().skip_while(|it| matches!(it, ["self" | "cls", ..]));
        given.next().is_some() && given.all(|parameter| parameter.contains(&"="))
    }
}

/// The class of a method that is defined outside it, from the words `before` the method's name.
fn named_owner(before: &[&str], language: SourceLanguage) -> Option<Vec<String>> {
    match (language, before) {
        (SourceLanguage::Cpp, [.., class, ":", ":"])
        | (SourceLanguage::Go, [.., class, ")"])
        | (SourceLanguage::JavaScript, [.., class, ".", "prototype", "."] | [.., class, "."]) => {
            Some(vec![(*class).to_owned()])
        }
        _ => None,
    }
}

/// The blocks that are open at some point of a file. Those that aren't classes have no name.
#[derive(Default)]
struct Scopes<'a> {
    open: Vec<Option<&'a str>>,
    /// The index of the first word after the last semicolon or curly bracket.
    statement: usize,
}

impl<'a> Scopes<'a> {
    /// Moves past word number `at`.
    fn pass(&mut self, tokens: &Tokens<'a>, at: usize, language: SourceLanguage) {
        if language == SourceLanguage::Python {
            return self.pass_in_python(tokens, at);
        }
        match tokens.words[at] {
            "{" => self.open.push(class_name(&tokens.words[self.statement..at])),
            "}" => drop(self.open.pop()),
            ";" => {}
            _ => return,
        }
        self.statement = at + 1;
    }

    /// Only the outermost block is followed. It lasts until a word comes in the first column.
    fn pass_in_python(&mut self, tokens: &Tokens<'a>, at: usize) {
        if tokens.starts_line(at) && !matches!(tokens.words[at], ")" | "]" | "}") {
            self.open.clear();
            self.statement = at;
        }
        if tokens.words[at] == ":" && self.open.is_empty() {
            match tokens.words[self.statement..] {
                ["class", name, ..] => self.open.push(Some(name)),
                ["def", ..] => self.open.push(None),
                _ => {}
            }
        }
    }

    /// None inside a function, where nothing can be called from outside.
    fn owners(&self) -> Option<Vec<String>> {
        self.open.iter().map(|name| name.map(str::to_owned)).collect()
    }
}

/// The name of the class, namespace or JavaScript object whose block opens after `heading`.
fn class_name<'a>(heading: &[&'a str]) -> Option<&'a str> {
    if let [.., name, "="] | [.., name, "=", "class"] = heading {
        return Some(name);
    }
    let keyword = heading.iter().rposition(|it| matches!(*it, "class" | "struct" | "namespace"))?;
    let rest = &heading[keyword + 1..];
    rest.first().copied().filter(|_| !rest.contains(&"("))
}
