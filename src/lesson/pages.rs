//! Reads all the pages of a file as drafts, and only then counts their dice and fills them in.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
    sync::Arc,
};

use super::{
    Lesson, Page, RollSettings, Setup, Text, ViewId,
    blank::{self, Blank},
    budget::{Budget, BudgetedDice},
    error::{Result, fault},
    fields::Fields,
    rolls,
    settings::{AlgorithmSettings, RecurrenceSettings, TrendSettings},
    words::{self, LANGUAGES, Piece, Written},
    worksheet::Paper,
};
use crate::{
    count::Halt,
    dice::Pool,
    distribution::Distribution,
    figure::lenses::Lenses,
    language::{msg, text},
    tally::{Tally, fit::Fit, race},
};

const MAX_PAGES: usize = 100;
/// In columns.
const MAX_TITLE: usize = 80;
/// Text within either limit leaves a view half of an 80 by 24 screen. Format 1 counts its columns,
/// and later formats, which have line breaks, their lines.
const MAX_COLUMNS: usize = 480;
const MAX_LINES: usize = 8;
const MAX_LINES_WITHOUT_DICE: usize = 18;
const LINE: usize = 78;

pub fn lesson(source: &str) -> Result<Lesson> {
    let mut file = Fields::of_file(source)?;
    let (title, tables) = (title(&mut file), file.tables("page")?);
    // Unknown fields are reported before missing ones: a misspelled name causes both.
    file.finish()?;
    let title = title?;
    if let Some(table) = tables.get(MAX_PAGES) {
        return Err(fault(table.heading.clone(), msg!("lesson-too-many-pages", limit = MAX_PAGES)));
    }
    file.require("page", !tables.is_empty(), msg!("lesson-no-pages"))?;

    let budget = Budget::default();
    let mut dice = Arc::new(Distribution::of(&Pool::plain(2, 6))?);
    let drafts = tables.into_iter().map(|fields| Draft::read(fields, &dice, &budget));
    let mut pages = Vec::new();
    for draft in drafts.collect::<Result<Vec<_>>>()? {
        let page = draft.into_page(dice)?;
        dice = page.setup.dice.clone();
        pages.push(page);
    }
    Ok(Lesson { title, pages })
}

pub fn title(file: &mut Fields) -> Result<Text> {
    let written = words::read(file, "title")?.ok_or_else(|| file.missing("title"))?;
    for title in &written {
        check_columns(title.get_ref(), MAX_TITLE).map_err(|why| fault(title.span(), why))?;
    }
    Ok(Text::new(written.map(|title| vec![Piece::Words(title.into_inner())])))
}

fn check_columns(words: &str, limit: usize) -> Result<()> {
    let width = text::width(words);
    let too_long = msg!("lesson-text-too-long", width = width, limit = limit);
    if width > limit { Err(too_long.into()) } else { Ok(()) }
}

/// A page that has been read and paid for.
pub struct Draft<'a> {
    pub fields: Fields<'a>,
    pub budget: &'a Budget,
    /// What the page sets. The dice below, and its tallies, go into this once they are counted.
    pub setup: Setup,
    pub dice: Option<Rc<BudgetedDice>>,
    pub pin: Option<Rc<BudgetedDice>>,
    pub mystery: Option<Rc<BudgetedDice>>,
    /// The page's tally and its test. They are paid for and worked out only if a blank needs them.
    pub is_tally_paid: Cell<bool>,
    pub tally: OnceCell<Tally>,
    pub fit: OnceCell<Result<Fit, Halt>>,
    text: Written,
    answer: Option<Written>,
    paper: Paper,
}

impl<'a> Draft<'a> {
    /// The `usual` dice stand in for the page's own, which are not counted yet.
    fn read(mut fields: Fields<'a>, usual: &Arc<Distribution>, budget: &'a Budget) -> Result<Self> {
        fields.check_format()?;
        let dice = read_dice(&mut fields, "dice", budget)?;
        let text = words::read(&mut fields, "text")?;
        let answer = words::read(&mut fields, "answer")?;
        let paper = fields.choice("paper")?.unwrap_or_default();
        let needs_dice = fields.first_unread().is_some() || fields.format.is_first();
        let (view, cursor) = (fields.choice("view")?, fields.number("cursor")?);
        let question = fields.notation("question")?.zip(dice.as_ref()).map(|(typed, dice)| {
            let question = fields.format.question(&typed, &dice.pool)?;
            budget.ask(dice, &question).map(|()| question)
        });
        let question = question.transpose().map_err(|why| fields.refuse("question", why))?;
        let pin = read_dice(&mut fields, "pin", budget)?;
        let lenses = Lenses {
            mode: fields.choice("mode")?.unwrap_or_default(),
            axis: fields.choice("axis")?.unwrap_or_default(),
            log: fields.flag("log")?,
            bell: fields.flag("bell")?,
            poisson: fields.flag("poisson")?,
            qq: fields.flag("qq")?,
            fractions: fields.flag("fractions")?,
        };
        let hidden = fields.flag("hidden")?;
        let recurrence = RecurrenceSettings::read(&mut fields)?;
        let algorithm = AlgorithmSettings::read(&mut fields)?;
        let (roll, needed_view) = RollSettings::read(&mut fields)?;
        let setup = Setup {
            dice: usual.clone(),
            text_only: dice.is_none(),
            view: ViewId::chosen(view, needed_view, &fields)?,
            cursor,
            question,
            pin: None,
            lenses,
            hidden,
            recurrence,
            algorithm,
            roll,
            trend: TrendSettings::read(&mut fields)?,
        };
        let mystery = read_dice(&mut fields, "mystery", budget)?;
        fields.finish()?;
        match &dice {
            None if needs_dice => return Err(fields.missing("dice")),
            Some(dice) if setup.view == ViewId::Algorithm => {
                algorithm.program(&dice.pool).map_err(|why| fields.refuse("dice", why))?;
            }
            _ => {}
        }

        let text = text.ok_or_else(|| fields.missing("text"))?;
        let (is_tally_paid, tally, fit) = Default::default();
        let draft = Self {
            fields,
            budget,
            setup,
            dice,
            pin,
            mystery,
            is_tally_paid,
            tally,
            fit,
            text,
            answer,
            paper,
        };
        for written in [&draft.text].into_iter().chain(&draft.answer) {
            blank::fill(written, &draft, |blank| blank.pay().map(|()| None))?;
        }
        Ok(draft)
    }

    /// Does the work. A page with no dice keeps those of the page `before`.
    fn into_page(mut self, before: Arc<Distribution>) -> Result<Page> {
        let counted = |name, dice: &Option<Rc<BudgetedDice>>| {
            let counted = dice.as_ref().map(|dice| dice.counted().cloned());
            counted.transpose().map_err(|why| self.fields.refuse(name, why))
        };
        self.setup.dice = counted("dice", &self.dice)?.unwrap_or(before);
        self.setup.pin = counted("pin", &self.pin)?;
        self.setup.roll.mystery = counted("mystery", &self.mystery)?;
        if self.brings_tallies() {
            let tallies = rolls::tallies(&mut self.fields, &self.setup.dice);
            let tallies = tallies.map_err(|why| self.fields.refuse("tallies", why))?;
            self.setup.roll.tallies = Some(Arc::new(tallies));
        }
        self.check_against_dice()?;

        let fill = |written| blank::fill(written, &self, |blank: Blank| blank.value().map(Some));
        let text = fill(&self.text)?;
        for (written, language) in self.text.iter().zip(LANGUAGES) {
            self.check_length(text.get(language)).map_err(|why| fault(written.span(), why))?;
        }
        let answer = self.answer.as_ref().map(fill).transpose()?;
        Ok(Page { text, answer, paper: self.paper, setup: self.setup })
    }

    /// Whether the page has real rolls of its own.
    pub fn brings_tallies(&self) -> bool {
        self.fields.has("tallies") && !self.setup.roll.class
    }

    /// Finds the mistakes that show only once the dice are counted.
    fn check_against_dice(&self) -> Result<()> {
        let (fields, Setup { dice, cursor, question, roll, .. }) = (&self.fields, &self.setup);
        if let Some(sum) = cursor.filter(|&sum| !dice.is_possible(sum)) {
            let why = msg!("lesson-cursor", sum = sum, nearest = dice.nearest_sum(sum));
            return Err(fields.refuse("cursor", why));
        }
        if let Some((question, dice)) = question.as_ref().zip(self.dice.as_ref()) {
            dice.answer(question).map_err(|why| fields.refuse("question", why))?;
        }
        if let Some(steps) = roll.race {
            race::check_counted(dice, steps).map_err(|why| fields.refuse("race", why))?;
        }
        match roll.mystery.iter().flat_map(|it| it.sums()).find(|&sum| !dice.is_possible(sum)) {
            Some(sum) => Err(fields.refuse("mystery", msg!("lesson-mystery", sum = sum))),
            None => Ok(()),
        }
    }

    fn check_length(&self, words: &str) -> Result<()> {
        if self.fields.format.is_first() {
            return check_columns(words, MAX_COLUMNS);
        }
        let limit = if self.setup.text_only { MAX_LINES_WITHOUT_DICE } else { MAX_LINES };
        let lines = text::wrap(words, LINE).len();
        let too_many = msg!("lesson-too-many-lines", lines = lines, limit = limit);
        if lines > limit { Err(too_many.into()) } else { Ok(()) }
    }
}

fn read_dice(
    fields: &mut Fields,
    name: &'static str,
    budget: &Budget,
) -> Result<Option<Rc<BudgetedDice>>> {
    let dice = fields.notation(name)?.map(|typed| budget.dice(fields.format.dice(&typed)?));
    dice.transpose().map_err(|why| fields.refuse(name, why))
}
