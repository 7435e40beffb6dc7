//! Reads all the pages of a file as drafts, and only then counts their dice and fills them in.

use std::{cell::Cell, rc::Rc, sync::Arc};

use toml::Spanned;

use super::{
    Lesson, Page, Setup, Text, ViewId,
    blank::Scope,
    budget::{Asked, Budget, BudgetedDice},
    error::{Cause, LessonFault, fault},
    fields::{Fields, bare},
    migrate::FormatVersion,
    settings::{AlgorithmSettings, PageRolls, RecurrenceSettings, RollDraft, TrendSettings},
    template::Template,
    words::{self, LANGUAGES, Passage, Piece},
    worksheet::Paper,
};
use crate::{
    distribution::Distribution,
    figure::lenses::Lenses,
    language::{Message, Wording, msg, text},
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
/// The dice that a lesson starts with if its first page names none.
const USUAL_DICE: &str = "2d6";

pub fn lesson(source: &str) -> Result<Lesson, LessonFault> {
    let mut file = Fields::of_file(source)?;
    let (title, tables) = (words::read(&mut file, "title")?, file.tables("page")?);
    file.finish()?;
    let title = self::title(title)?;
    if let Some(table) = tables.get(MAX_PAGES) {
        return Err(fault(table.span.clone(), msg!("lesson-too-many-pages", limit = MAX_PAGES)));
    }
    if tables.is_empty() {
        return Err(fault(0..0, msg!("lesson-no-pages")));
    }

    let mut budget = Budget::new(file.format);
    let mut drafts: Vec<Draft> = Vec::new();
    for fields in tables {
        let before = drafts.last().map(|draft| draft.dice.get_ref().clone());
        drafts.push(Draft::read(fields, before, source, &mut budget)?);
    }
    let pages = drafts.iter().map(|draft| draft.page(&mut budget)).collect::<Result<_, _>>()?;
    Ok(Lesson { title, pages })
}

/// The title alone, which needs no counting.
pub fn title_of(source: &str) -> Result<Text, LessonFault> {
    title(words::read(&mut Fields::of_file(source)?, "title")?)
}

fn title(written: Option<[Spanned<String>; 2]>) -> Result<Text, LessonFault> {
    let written = written.ok_or_else(|| fault(0..0, msg!("lesson-missing", name = "title")))?;
    for title in &written {
        check_columns(title.get_ref(), MAX_TITLE).map_err(|why| fault(title.span(), why))?;
    }
    Ok(Text(written.map(|title| {
        let mut passage = Passage::default();
        passage.push(Piece::Words(title.get_ref()));
        passage
    })))
}

fn check_columns(words: &str, limit: usize) -> Result<(), Message> {
    match text::width(words) {
        width if width > limit => Err(msg!("lesson-text-too-long", width = width, limit = limit)),
        _ => Ok(()),
    }
}

/// A page that has been read and budgeted for.
struct Draft {
    dice: Spanned<Rc<BudgetedDice>>,
    text_only: bool,
    text: [Template; 2],
    answer: Option<[Template; 2]>,
    paper: Paper,
    view: ViewId,
    cursor: Option<Spanned<i64>>,
    asked: Option<Spanned<Rc<Asked>>>,
    pin: Option<Spanned<Rc<BudgetedDice>>>,
    lenses: Lenses,
    hidden: bool,
    recurrence: RecurrenceSettings,
    algorithm: AlgorithmSettings,
    roll: RollDraft,
    trend: TrendSettings,
}

impl Draft {
    fn read(
        mut fields: Fields,
        before: Option<Rc<BudgetedDice>>,
        source: &str,
        budget: &mut Budget,
    ) -> Result<Self, LessonFault> {
        let heading = fields.span.clone();
        let missing = |name: &str| fault(heading.clone(), msg!("lesson-missing", name = name));
        let own = fields.notation("dice")?.map(|typed| budget.written_dice(&typed)).transpose()?;
        let (text, text_only) = (words::read(&mut fields, "text")?, own.is_none());
        fields.check_format()?;
        let answer = words::read(&mut fields, "answer")?;
        let paper = bare(fields.choice("paper")?).unwrap_or_default();
        let setting = fields.next_left();
        let dice = match (own, before) {
            (Some(own), _) => own,
            (None, Some(before)) => Spanned::new(heading.clone(), before),
            (None, None) => {
                budget.written_dice(&Spanned::new(heading.clone(), USUAL_DICE.into()))?
            }
        };

        let view = fields.text("view")?;
        let cursor = fields.number("cursor")?;
        let asked = fields.notation("question")?.map(|typed| ask(&typed, dice.get_ref(), budget));
        let asked = asked.transpose()?;
        let pin = fields.notation("pin")?.map(|typed| budget.written_dice(&typed)).transpose()?;
        let lenses = Lenses {
            mode: bare(fields.choice("mode")?).unwrap_or_default(),
            axis: bare(fields.choice("axis")?).unwrap_or_default(),
            log: fields.flag("log")?,
            bell: fields.flag("bell")?,
            poisson: fields.flag("poisson")?,
            qq: fields.flag("qq")?,
            fractions: fields.flag("fractions")?,
        };
        let hidden = fields.flag("hidden")?;
        let recurrence = RecurrenceSettings::read(&mut fields)?;
        let algorithm = AlgorithmSettings::read(&mut fields)?;
        let roll = RollDraft::read(&mut fields, budget)?;
        let trend = TrendSettings::read(&mut fields)?;
        // Unknown fields are reported before missing ones: a misspelled name causes both.
        fields.finish()?;
        if text_only && (setting.is_some() || fields.format.is_first()) {
            return Err(missing("dice"));
        }

        let view = ViewId::chosen(view, roll.needs_its_view(), fields.format)?;
        if view == ViewId::Algorithm {
            algorithm.program(&dice.get_ref().pool).map_err(|why| fault(dice.span(), why))?;
        }
        let scope = Scope {
            dice: (!text_only).then(|| dice.get_ref().clone()),
            pin: bare(pin.clone()),
            question: asked.as_ref().map(|asked| asked.get_ref().question.clone()),
            algorithm,
            race: roll.race(),
            tally_cost: roll.tally_cost(dice.get_ref()).map(Cell::new),
        };
        let mut templates = |written: [Spanned<String>; 2]| {
            let [english, chinese] = written.map(|it| Template::read(&it, source, &scope, budget));
            Ok::<_, LessonFault>([english?, chinese?])
        };
        let text = templates(text.ok_or_else(|| missing("text"))?)?;
        let answer = answer.map(templates).transpose()?;
        Ok(Self {
            dice,
            text_only,
            text,
            answer,
            paper,
            view,
            cursor,
            asked,
            pin,
            lenses,
            hidden,
            recurrence,
            algorithm,
            roll,
            trend,
        })
    }

    fn page(&self, budget: &mut Budget) -> Result<Page, LessonFault> {
        let setup = self.setup()?;
        let observed = PageRolls::new(&setup.roll, &setup.dice);
        let text = fill(&self.text, &observed, budget)?;
        for (template, passage) in self.text.iter().zip(&text.0) {
            let fits = self.check_length(passage.shown(), budget.format);
            fits.map_err(|why| fault(template.span.clone(), why))?;
        }
        let answer = self.answer.as_ref().map(|it| fill(it, &observed, budget)).transpose()?;
        Ok(Page { text, answer, paper: self.paper, setup })
    }

    fn check_length(&self, words: &str, format: FormatVersion) -> Result<(), Message> {
        if format.is_first() {
            return check_columns(words, MAX_COLUMNS);
        }
        let limit = if self.text_only { MAX_LINES_WITHOUT_DICE } else { MAX_LINES };
        match text::wrap(words, LINE).len() {
            lines if lines > limit => {
                Err(msg!("lesson-too-many-lines", lines = lines, limit = limit))
            }
            _ => Ok(()),
        }
    }

    fn setup(&self) -> Result<Setup, LessonFault> {
        let dice = counted(&self.dice)?;
        if let Some(sum) = self.cursor.as_ref().filter(|sum| !dice.is_possible(*sum.get_ref())) {
            let nearest = dice.nearest_sum(*sum.get_ref());
            let why = msg!("lesson-cursor", sum = sum.get_ref(), nearest = nearest);
            return Err(fault(sum.span(), why));
        }
        if let Some(asked) = &self.asked {
            asked.get_ref().answer().map_err(|cause| cause.at(asked.span()))?;
        }
        let question = self.asked.as_ref().map(|asked| asked.get_ref().question.clone());
        let roll = self.roll.settings(&dice)?;
        Ok(Setup {
            text_only: self.text_only,
            view: self.view,
            cursor: bare(self.cursor.clone()),
            question,
            pin: self.pin.as_ref().map(counted).transpose()?,
            lenses: self.lenses,
            hidden: self.hidden,
            recurrence: self.recurrence,
            algorithm: self.algorithm,
            roll,
            trend: self.trend,
            dice,
        })
    }
}

/// Fills in the blanks of some words, in each language.
fn fill(
    templates: &[Template; 2],
    rolls: &PageRolls,
    budget: &mut Budget,
) -> Result<Text, LessonFault> {
    let [english, chinese] = [0, 1].map(|index| {
        let wording = Wording { language: LANGUAGES[index], ..Wording::default() };
        templates[index].fill(rolls, wording, budget)
    });
    Ok(Text([english?, chinese?]))
}

fn ask(
    typed: &Spanned<String>,
    dice: &Rc<BudgetedDice>,
    budget: &mut Budget,
) -> Result<Spanned<Rc<Asked>>, LessonFault> {
    let question = budget.format.question(typed.get_ref(), &dice.pool);
    let question = question.map_err(|why| Cause::Unread(why).at(typed.span()))?;
    let asked = budget.ask(dice, question).map_err(|cause| cause.at(typed.span()))?;
    Ok(Spanned::new(typed.span(), asked))
}

fn counted(dice: &Spanned<Rc<BudgetedDice>>) -> Result<Arc<Distribution>, LessonFault> {
    dice.get_ref().counted().cloned().map_err(|cause| cause.at(dice.span()))
}
