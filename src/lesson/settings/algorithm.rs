//! What a page sets in the Algorithm view.

use crate::{
    dice::Pool,
    language::{Message, msg},
    lesson::{
        error::{LessonFault, fault},
        fields::{Fields, bare},
    },
    trace::{Method, Mistake, Program},
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AlgorithmSettings {
    pub method: Method,
    pub mistake: Option<Mistake>,
    /// Whether the algorithm has run to its end.
    pub finished: bool,
}

impl AlgorithmSettings {
    pub(in crate::lesson) fn read(fields: &mut Fields) -> Result<Self, LessonFault> {
        let (method, mistake) =
            (bare(fields.choice("method")?), fields.choice::<Mistake>("mistake")?);
        if let (Some(method), Some(mistake)) = (method, &mistake)
            && mistake.get_ref().method(method) != method
        {
            return Err(fault(mistake.span(), msg!("lesson-mistake")));
        }
        let finished = fields.flag("finished")?;
        Ok(Self { method: method.unwrap_or_default(), mistake: bare(mistake), finished })
    }

    pub(in crate::lesson) fn program(self, pool: &Pool) -> Result<Program, Message> {
        let program = Program::new(pool, self.method, self.mistake);
        program.filter(|program| program.ends()).ok_or_else(|| msg!("lesson-cannot-step"))
    }
}
