//! The Roll view's keys, which change with whose rolls it shows.

use super::{Focus, RollView, Source};
use crate::explorer::{
    keys::{Binding, Key::*, Rank, bind},
    session::Session,
    views::{Act, Keys, PLAY, on},
};

type Table = Vec<Binding<Act<RollView>>>;

impl Keys for RollView {
    fn table(&self, session: &Session) -> Table {
        let source = self.source(session);
        let ranked = |table: Table, rank| table.into_iter().map(|row| row.rank(rank)).collect();
        let unhinted =
            |table: Table| table.into_iter().map(|row| Binding { hint: None, ..row }).collect();
        let groups = match self.groups(session).len() {
            0 | 1 => Vec::new(),
            _ => groups(),
        };
        let tables: Vec<Table> = match source {
            _ if self.entry.is_some() => vec![typing(), counting(), groups],
            Source::Class => vec![groups, turning(), counting(), unhinted(rolling())],
            Source::Lesson => vec![groups, ranked(rolling(), Rank::Rare), turning()],
            Source::Simulated | Source::Mystery => vec![rolling(), turning(), unhinted(counting())],
        };
        let mut table: Table = Vec::new();
        if source == Source::Mystery && self.is_secret(session) {
            table.push(on(&[Char('m'), Char('!')], "key-unmask", "hint-unmask", Self::unmask));
        }
        for row in tables.into_iter().flatten() {
            if !table.iter().any(|earlier| earlier.keys[0] == row.keys[0]) {
                table.push(row);
            }
        }
        table
    }
}

fn rolling() -> Table {
    vec![
        on(&[Char('r'), Char('.')], "key-roll-1", "hint-roll-1", |view, session| {
            view.owe(1, session)
        }),
        on::<RollView>(&[Char('t')], "key-roll-10", "hint-roll-10", |view, session| {
            view.owe(10, session)
        })
        .rank(Rank::Next),
        on(&[Char('y')], "key-roll-100", "hint-roll-100", |view, session| view.owe(100, session)),
        on::<RollView>(&[Char('u')], "key-roll-10000", "hint-roll-10000", |view, session| {
            view.owe(10_000, session)
        })
        .rank(Rank::Next),
        on(&[PLAY], "key-run", "hint-run", |view, session| view.owe(0, session)),
        on(&[Char('c')], "key-clear", "hint-clear", RollView::clear).rank(Rank::Rare),
    ]
}

/// The ways to other rolls.
fn turning() -> Table {
    vec![
        on(&[Char('e'), Char(':')], "key-enter-rolls", "hint-enter-rolls", RollView::start_typing),
        on(&[Char('m'), Char('!')], "key-mystery", "hint-mystery", RollView::start_mystery)
            .rank(Rank::Cursor),
        on::<RollView>(&[Char('v'), Char('*')], "key-hide", "hint-hide", |_, session| {
            session.toggle_hidden()
        })
        .rank(Rank::Typing),
    ]
}

/// Rows for the footer. What they do is done as the text is typed.
fn typing() -> Table {
    vec![
        on(&[Enter], "key-add-roll", "hint-add-roll", |_, _| {}),
        on(&[Esc], "key-stop-typing", "hint-stop-typing", RollView::stop_typing).rank(Rank::Exit),
    ]
}

fn counting() -> Table {
    vec![
        on(&[Char('+'), Char('=')], "key-one-more", "hint-tally", |view, session| {
            let sum = session.sum();
            view.change(session, |tally| tally.add(sum, 1))
        }),
        on(&[Char('-'), Char('_')], "key-one-fewer", "hint-tally", |view, session| {
            let sum = session.sum();
            view.change(session, |tally| tally.remove(sum, 1))
        }),
        on(&[Backspace], "key-undo", "hint-undo", RollView::undo),
        on(&[Char(';'), Char('n')], "key-new-group", "hint-new-group", RollView::add_group),
    ]
}

fn groups() -> Table {
    vec![
        on(&[Char('[')], "key-previous-group", "hint-group", |view, session| {
            view.step(-1, session)
        }),
        on(&[Char(']')], "key-next-group", "hint-group", |view, session| view.step(1, session)),
        on(&[Char('%'), Char('g')], "key-gallery", "hint-gallery", |view, _| {
            view.focus = match view.focus {
                Focus::Gallery { .. } => Focus::Together,
                _ => Focus::Gallery { added: usize::MAX },
            }
        }),
        bind::<Act<RollView>>(&[PLAY], "key-add-up", |view, session| {
            view.focus = Focus::Gallery { added: 1 };
            session.set_playing(true);
        })
        .hint("hint-add-up")
        .rank(Rank::Cursor),
    ]
}
