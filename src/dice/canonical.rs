//! Writes a pool in canonical notation, with no more brackets than it needs.

use std::fmt;

use itertools::Itertools;

use super::{Formula, Operation, Pool, Term};

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, term) in self.terms.iter().enumerate() {
            match (term.is_negative(), index) {
                (true, _) => f.write_str("-")?,
                (false, 1..) => f.write_str("+")?,
                (false, 0) => {}
            }
            match term {
                Term::Constant(value) => write!(f, "{}", value.abs())?,
                Term::Dice(group) => write!(f, "{group}")?,
                Term::Formula(formula) => write!(f, "{formula}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Formula {
    /// The notation without its sign.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let operator = self.steps[0].operator;
        if operator.is_function() {
            let written = self.operands().filter(|pool| !pool.terms.is_empty());
            return write!(f, "{}({})", operator.spelling(), written.format(","));
        }
        factor(f, &self.first)?;
        self.steps.iter().try_for_each(|Operation { operator, operand }| {
            f.write_str(operator.spelling())?;
            factor(f, operand)
        })
    }
}

fn factor(f: &mut fmt::Formatter, pool: &Pool) -> fmt::Result {
    match &pool.terms[..] {
        [Term::Formula(formula)] if !formula.steps[0].operator.is_function() => {
            write!(f, "({pool})")
        }
        [term] if !term.is_negative() => write!(f, "{pool}"),
        _ => write!(f, "({pool})"),
    }
}
