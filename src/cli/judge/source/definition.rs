//! Finds the functions that a source file defines, and the class of each.

use std::ops::RangeInclusive;

use super::{Syntax, tokens::Tokens};
use crate::{
    cli::failure::excerpt,
    diagnosis::ProblemFunction,
    language::{Message, msg},
};

/// The class that an online judge looks in.
const USUAL_CLASS: &str = "Solution";
/// A parameter list is given up on after this many words.
const LONGEST_PARAMETERS: usize = 200;
/// These come before round and curly brackets, as the name of a function does.
const KEYWORDS: [&str; 7] = ["if", "for", "while", "switch", "catch", "function", "func"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition<'a> {
    pub name: &'a str,
    /// The namespaces and classes around the function, from the outside in.
    pub owners: Vec<&'a str>,
    /// How many arguments it can be called with.
    pub arguments: RangeInclusive<usize>,
}

/// Every function of the file that can be called from outside it.
pub fn definitions<'a>(tokens: &Tokens<'a>, syntax: Syntax) -> Vec<Definition<'a>> {
    let mut scopes = Scopes::default();
    let definition = |(at, &name): (usize, &&'a str)| {
        scopes.pass(tokens, at, syntax);
        let is_name = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let arguments = arguments(&tokens.words, at, syntax)
            .filter(|_| is_name && !KEYWORDS.contains(&name))?;
        let owners = named_owner(&tokens.words[..at], syntax).or_else(|| scopes.owners())?;
        Some(Definition { name, owners, arguments })
    };
    tokens.words.iter().enumerate().filter_map(definition).collect()
}

/// The first of the problems' functions that is defined: in the class Solution, or else outside any
/// class, or else in the only class that has it.
pub fn choose<'a>(
    definitions: &'a [Definition<'a>],
) -> Result<Option<(ProblemFunction, &'a Definition<'a>)>, Message> {
    for function in ProblemFunction::ALL {
        let fits = |it: &&Definition| {
            it.name == function.name && it.arguments.contains(&function.parameters().len())
        };
        let mut found: Vec<&Definition> = definitions.iter().filter(fits).collect();
        found.dedup_by(|one, other| one.owners == other.owners);
        let in_usual_class = found.iter().find(|it| it.owners.last() == Some(&USUAL_CLASS));
        let preferred = in_usual_class.or(found.iter().find(|it| it.owners.is_empty()));
        if preferred.is_none() && found.len() > 1 {
            let classes: Vec<String> = found.iter().map(|it| it.owners.join(".")).collect();
            let classes = excerpt(classes.join(", "));
            return Err(msg!("judge-several-classes", function = function.name, classes = classes));
        }
        if let Some(definition) = preferred.or(found.first()) {
            return Ok(Some((function, definition)));
        }
    }
    Ok(None)
}

/// How many arguments the function takes whose name is at `at`. None unless it is defined there.
fn arguments(words: &[&str], at: usize, syntax: Syntax) -> Option<RangeInclusive<usize>> {
    use Syntax::{Cpp, Go, Java, JavaScript, Python};
    let (before, after) = (&words[..at], &words[at + 1..]);
    let parameters = match (syntax, before, after) {
        (Python, [.., "def"], _) | (Go, [.., "func" | ")"], _) => Parameters::of(after),
        (Python, _, ["=", "lambda", ..]) => return Some(0..=usize::MAX),
        (JavaScript, _, ["=" | ":", _, "=", ">", ..]) => return Some(1..=1),
        (JavaScript, _, ["=" | ":", "function", rest @ ..]) => {
            // The function may have a second name of its own.
            Parameters::of(rest).or_else(|| Parameters::of(rest.get(1..)?))
        }
        (JavaScript, _, ["=" | ":", rest @ ..]) => {
            Parameters::of(rest).filter(|it| it.rest.starts_with(&["=", ">"]))
        }
        (JavaScript, ..) => Parameters::of(after).filter(|it| it.rest.starts_with(&["{"])),
        (Python | Go, ..) | (Java, [.., "record"], _) => None,
        // A parameter has a type and a name, unlike the n of `Dice(int n) : numberOfDice(n) {}`.
        (Java | Cpp, ..) => Parameters::of(after).filter(|it| {
            matches!(it.rest, ["{" | "const" | "noexcept" | "throws", ..] | ["-", ">", ..])
                && it.each.iter().all(|parameter| parameter.len() > 1)
        }),
    };
    Some(parameters?.arguments())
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

    /// Those with a default value may be left out.
    fn arguments(&self) -> RangeInclusive<usize> {
        let given = || self.each.iter().skip_while(|it| matches!(it, ["self" | "cls", ..]));
        given().filter(|parameter| !parameter.contains(&"=")).count()..=given().count()
    }
}

/// The class of a method that is defined outside it, from the words `before` the method's name.
fn named_owner<'a>(before: &[&'a str], syntax: Syntax) -> Option<Vec<&'a str>> {
    match (syntax, before) {
        (Syntax::Cpp, [.., class, ":", ":"])
        | (Syntax::Go, [.., class, ")"])
        | (Syntax::JavaScript, [.., class, ".", "prototype", "."] | [.., class, "."]) => {
            Some(vec![class])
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
    fn pass(&mut self, tokens: &Tokens<'a>, at: usize, syntax: Syntax) {
        if syntax == Syntax::Python {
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
    fn owners(&self) -> Option<Vec<&'a str>> {
        self.open.iter().copied().collect()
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
