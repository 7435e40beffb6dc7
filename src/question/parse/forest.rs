//! Finds every way in which some tokens fit the grammar.
//!
//! Each rule is tried once at each place, from the top down. A parse keeps only the parts that
//! have a meaning, and equal parts are stored once, so parses that differ in nothing else are one.

use std::{collections::HashMap, iter::successors, ops::Range, rc::Rc};

use super::{
    grammar::{GRAMMAR, MeaningId, Pattern, RuleId},
    lex::{Token, TokenKind},
};

/// The patterns that may be tried for one question. It keeps the time well under a second.
const MOST_STEPS: usize = 6_000_000;
/// Finding or storing a node takes as long as so many steps.
const STEPS_PER_NODE: usize = 8;
/// How many rules may be open at once. Brackets within their own limit need fewer.
const MOST_OPEN_RULES: usize = 160;

/// An index into [`Forest::nodes`].
pub(super) type NodeId = usize;
const EMPTY: NodeId = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Node {
    /// The list of no parts.
    Empty,
    List {
        before: NodeId,
        last: NodeId,
    },
    /// The token at this place.
    Number(usize),
    Meant {
        meaning: MeaningId,
        parts: NodeId,
    },
}

/// How far a parse has come, and the list of the parts that it has found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    at: usize,
    parts: NodeId,
}

#[derive(Default)]
pub(super) struct Forest<'a> {
    pub tokens: &'a [Token],
    /// Each node, with the tokens where it was first found.
    pub nodes: Vec<(Node, Range<usize>)>,
    /// The first token that no parse got past.
    pub furthest: usize,
    /// Whether the search was given up, so that parses may be missing.
    pub is_cut_short: bool,
    ids: HashMap<Node, NodeId>,
    /// What each rule was found to match at each place.
    matches: Vec<Vec<(RuleId, Rc<[Progress]>)>>,
    /// For each kind of token, the rules that are known to fail at it whatever follows.
    hopeless: Vec<Vec<bool>>,
    /// The last token that the innermost open rule has looked at.
    looked_at: usize,
    steps: usize,
    open_rules: usize,
}

impl<'a> Forest<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self {
            tokens,
            nodes: vec![(Node::Empty, 0..0)],
            matches: vec![Vec::new(); tokens.len() + 1],
            hopeless: vec![Vec::new(); GRAMMAR.words.len() + 2],
            ..Self::default()
        }
    }

    /// The list of parts of each parse of all the tokens.
    pub fn parses(&mut self) -> Vec<NodeId> {
        let found = self.rule(GRAMMAR.names["Question"], 0);
        found.iter().filter(|it| it.at == self.tokens.len()).map(|it| it.parts).collect()
    }

    pub fn listed(&self, mut list: NodeId) -> Vec<NodeId> {
        let mut parts = Vec::new();
        while let Node::List { before, last } = self.nodes[list].0 {
            parts.push(last);
            list = before;
        }
        parts.reverse();
        parts
    }

    fn rule(&mut self, rule: RuleId, at: usize) -> Rc<[Progress]> {
        if let Some((_, found)) = self.matches[at].iter().find(|(tried, _)| *tried == rule) {
            self.looked_at = self.looked_at.max(at + 1);
            return found.clone();
        }
        self.is_cut_short |= self.open_rules > MOST_OPEN_RULES;
        self.open_rules += 1;
        let outer = std::mem::replace(&mut self.looked_at, at);
        let mut found = Vec::new();
        for line in &GRAMMAR.rules[rule] {
            self.advance(line, Progress { at, parts: EMPTY }, &mut found);
        }
        self.open_rules -= 1;
        let found: Rc<[Progress]> = distinct(found).into();
        if found.is_empty() && self.looked_at == at {
            let kind = self.kind_at(at);
            self.hopeless[kind].resize(GRAMMAR.rules.len(), false);
            self.hopeless[kind][rule] = true;
        } else {
            self.matches[at].push((rule, found.clone()));
        }
        self.looked_at = self.looked_at.max(outer);
        found
    }

    /// An index into [`Self::hopeless`].
    fn kind_at(&self, at: usize) -> usize {
        match self.tokens.get(at).map(|token| token.kind) {
            Some(TokenKind::Word(word)) => word + 2,
            Some(TokenKind::Number) => 1,
            Some(TokenKind::Unknown) | None => 0,
        }
    }

    /// Adds to `found` each way of going on `from` a place by matching `pattern`.
    fn advance(&mut self, pattern: &Pattern, from: Progress, found: &mut Vec<Progress>) {
        self.steps += 1;
        self.is_cut_short |= self.steps > MOST_STEPS;
        if self.is_cut_short {
            return;
        }
        let Progress { at, parts } = from;
        self.looked_at = self.looked_at.max(at);
        self.furthest = self.furthest.max(at);
        let token = self.tokens.get(at).filter(|token| token.kind != TokenKind::Unknown);
        let is_next = |kind| token.is_some_and(|token| token.kind == kind);
        let past_token = Progress { at: at + 1, parts };
        match pattern {
            Pattern::Word(word) if is_next(TokenKind::Word(*word)) => found.push(past_token),
            Pattern::ChineseWord if token.is_some_and(Token::is_chinese) => found.push(past_token),
            Pattern::Number if is_next(TokenKind::Number) => {
                let number = self.node(Node::Number(at), at..at + 1);
                found.push(Progress { at: at + 1, parts: self.joined(parts, number) });
            }
            Pattern::End if at == self.tokens.len() => found.push(from),
            Pattern::Word(_) | Pattern::ChineseWord | Pattern::Number | Pattern::End => {}
            Pattern::Rule(rule) if self.hopeless[self.kind_at(at)].get(*rule) == Some(&true) => {}
            Pattern::Rule(rule) => {
                for inner in self.rule(*rule, at).iter() {
                    let more = self.listed(inner.parts).into_iter();
                    let parts = more.fold(parts, |parts, part| self.joined(parts, part));
                    found.push(Progress { at: inner.at, parts });
                }
            }
            Pattern::Sequence(patterns) => match &patterns[..] {
                [] => found.push(from),
                [only] => self.advance(only, from, found),
                [first, rest @ ..] => {
                    let reached = self.advance_each(first, &[from]);
                    found
                        .extend(rest.iter().fold(reached, |it, next| self.advance_each(next, &it)));
                }
            },
            Pattern::Choice(choices) => choices.iter().for_each(|it| self.advance(it, from, found)),
            Pattern::Repeated(pattern, most) => {
                let longer = |reached: &Vec<Progress>| {
                    Some(self.advance_each(pattern, reached)).filter(|it| !it.is_empty())
                };
                found.extend(successors(Some(vec![from]), longer).take(*most).flatten());
            }
            Pattern::NotNext(pattern) => {
                let furthest = self.furthest;
                if self.advance_each(pattern, &[from]).is_empty() {
                    found.push(from);
                }
                self.furthest = furthest;
            }
            Pattern::Meant(pattern, meaning) => {
                for inner in self.advance_each(pattern, &[Progress { at, parts: EMPTY }]) {
                    let meant = Node::Meant { meaning: *meaning, parts: inner.parts };
                    let meant = self.node(meant, at..inner.at);
                    found.push(Progress { at: inner.at, parts: self.joined(parts, meant) });
                }
            }
        }
    }

    fn advance_each(&mut self, pattern: &Pattern, starts: &[Progress]) -> Vec<Progress> {
        let mut found = Vec::new();
        starts.iter().for_each(|&start| self.advance(pattern, start, &mut found));
        if self.is_cut_short { Vec::new() } else { distinct(found) }
    }

    fn joined(&mut self, before: NodeId, last: NodeId) -> NodeId {
        self.node(Node::List { before, last }, 0..0)
    }

    fn node(&mut self, node: Node, tokens: Range<usize>) -> NodeId {
        self.steps += STEPS_PER_NODE;
        *self.ids.entry(node).or_insert_with(|| {
            self.nodes.push((node, tokens));
            self.nodes.len() - 1
        })
    }
}

fn distinct(mut found: Vec<Progress>) -> Vec<Progress> {
    found.sort_unstable();
    found.dedup();
    found
}
