//! Spells a question, in either language, so that it has only that reading.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::{Atom, Deviation, Event, HowMany, Position, Question, Side, Sign, Subject, Test};
use crate::{
    dice::SumRange,
    language::{Counted, Language, Wording},
};

impl Question {
    /// What to type for this question. The result is called `sum` if `wording` calls it that.
    pub fn spelled(&self, wording: Wording) -> String {
        // Beside anything but a list of sums, a bare number could be read as another one.
        let is_bare = |event: &Event| match event {
            Event::Atom(Atom::Is(Subject::Sum, _)) => true,
            Event::Or(parts) => parts
                .iter()
                .all(|part| matches!(part, Event::Atom(Atom::Is(Subject::Sum, Test::In(_))))),
            _ => false,
        };
        let speller = Speller { wording, names_sum: !self.events().all(is_bare) };
        self.events().map(|event| speller.event(event)).join(speller.pick(" given ", " 已知 "))
    }
}

impl Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.spelled(Wording::default()))
    }
}

struct Speller {
    wording: Wording,
    names_sum: bool,
}

impl Speller {
    fn pick<T>(&self, english: T, chinese: T) -> T {
        match self.wording.language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }

    fn event(&self, event: &Event) -> String {
        let reaches = |atom: &Atom| matches!(atom, Atom::SumOrFace(_) | Atom::OneEach(_));
        self.logic(event, &|atom| self.atom(atom), &reaches)
    }

    /// Brackets go around every list in another, and around whatever `reaches` into its neighbours.
    fn logic<A>(
        &self,
        event: &Event<A>,
        spell: &impl Fn(&A) -> String,
        reaches: &impl Fn(&A) -> bool,
    ) -> String {
        let part = |event: &Event<A>| match event {
            Event::Atom(atom) if !reaches(atom) => spell(atom),
            _ => format!("({})", self.logic(event, spell, reaches)),
        };
        let list = |parts: &[Event<A>], word| parts.iter().map(part).join(word);
        match event {
            Event::Atom(atom) => spell(atom),
            Event::Not(event) => format!("{}{}", self.pick("not ", "非"), part(event)),
            Event::And(parts) => list(parts, self.pick(" and ", " 且 ")),
            Event::Or(parts) => list(parts, self.pick(" or ", " 或 ")),
        }
    }

    fn atom(&self, atom: &Atom) -> String {
        match atom {
            Atom::Is(Subject::Sum, test) if !self.names_sum => self.test(test),
            Atom::Is(subject, test) if test.is_of_coins() => {
                let coins = self.subject(*subject).replace("dice", "coins").replace("die", "coin");
                self.is(&coins.replace("骰子", "硬币"), &self.test(test))
            }
            Atom::Is(subject, test) => self.is(&self.subject(*subject), &self.test(test)),
            Atom::SumOrFace(test) => {
                let test = match test {
                    Test::Not(_) => format!("({})", self.test(test)),
                    _ => self.test(test),
                };
                self.pick(format!("{test} appears"), format!("出现{test}"))
            }
            Atom::Average(range) => self.is(self.pick("average", "平均"), &self.range(*range)),
            Atom::Deviation(deviation) => {
                let subject = self.names_sum.then(|| self.subject(Subject::Sum));
                let subject = subject.map(|it| it + self.pick(" ", "")).unwrap_or_default();
                subject + &self.deviation(*deviation)
            }
            Atom::Central(share) => share.to_string(),
            Atom::Compare { left, sign, right } => {
                format!("{} {} {}", self.die(*left), sign.spelling(), self.die(*right))
            }
            Atom::OneEach([one, other]) => {
                let one = self.is(self.pick("one die shows", "一个"), &self.test(one));
                let other = self.is(self.pick("the other shows", "另一个"), &self.test(other));
                [one, other].join(self.pick(" and ", " 且 "))
            }
            Atom::Same => self.pick("same", "全部相同").into(),
            Atom::Doubles => self.pick("doubles", "对子").into(),
            Atom::Different => self.pick("different", "互不相同").into(),
            Atom::Alike(2) => self.pick("pair", "一对").into(),
            Atom::Alike(dice) => {
                self.pick(format!("{dice} of a kind"), format!("至少{dice}个相同"))
            }
        }
    }

    fn is(&self, subject: &str, test: &str) -> String {
        let has_verb = test.starts_with(['大', '小', '不']);
        format!("{subject}{}{test}", self.pick(" ", if has_verb { "" } else { "是" }))
    }

    fn subject(&self, subject: Subject) -> String {
        let counted = match subject {
            Subject::Die(position) => return self.die(position).into(),
            Subject::Count(how_many) => return self.how_many(how_many),
            Subject::Sum if self.wording.counted == Counted::Sum => Counted::Sum,
            Subject::Sum => Counted::Result,
            Subject::Named(Counted::Heads) => return self.pick("number of heads", "正面数").into(),
            Subject::Named(counted) => counted,
        };
        let chinese = match counted {
            Counted::Sum => "点数和",
            Counted::Product => "乘积",
            Counted::Difference => "差",
            Counted::Successes => "成功次数",
            Counted::Highest => "最大值",
            _ => "结果",
        };
        self.pick(counted.into(), chinese).into()
    }

    fn die(&self, position: Position) -> &'static str {
        self.pick(["first", "second", "third"], ["第一个", "第二个", "第三个"])[position.index()]
    }

    fn how_many(&self, how_many: HowMany) -> String {
        let counted = |english, chinese, dice| {
            let show = if dice == 1 { "die shows" } else { "dice show" };
            self.pick(format!("{english} {dice} {show}"), format!("{chinese}{dice}个"))
        };
        match how_many {
            HowMany::All => self.pick("all", "全部").into(),
            HowMany::ANY => self.pick("any", "至少一个").into(),
            HowMany::NONE => self.pick("no", "没有一个").into(),
            HowMany::Bare(1) => self.pick("the die shows", "骰子").into(),
            HowMany::Bare(2) => self.pick("both", "全部2个").into(),
            HowMany::Bare(dice) => counted("all", "全部", dice),
            HowMany::Range(SumRange::Exactly(dice)) => counted("exactly", "恰有", dice),
            HowMany::Range(SumRange::AtLeast(dice)) => counted("at least", "至少", dice),
            HowMany::Range(SumRange::AtMost(dice)) => counted("at most", "至多", dice),
            HowMany::Range(range) => self.range(range) + self.pick(" dice show", "个"),
        }
    }

    fn test(&self, test: &Test) -> String {
        match test {
            Test::In(range) => self.range(*range),
            Test::Not(number) => format!("{}{number}", self.pick("!=", "不等于")),
            Test::Heads => self.pick("heads", "正面").into(),
            Test::Tails => self.pick("tails", "反面").into(),
            Test::Even => self.pick("even", "偶数").into(),
            Test::Odd => self.pick("odd", "奇数").into(),
            Test::Prime => self.pick("prime", "质数").into(),
            Test::Composite => self.pick("composite", "合数").into(),
            Test::Square => self.pick("square", "平方数").into(),
            Test::Multiple(of) => self.pick(format!("multiple of {of}"), format!("{of}的倍数")),
            Test::Factor(of) => self.pick(format!("factor of {of}"), format!("{of}的约数")),
            Test::Joined(tests) => {
                let reaches =
                    |it: &Test| matches!(it, Test::Not(_) | Test::Multiple(_) | Test::Factor(_));
                format!("({})", self.logic(tests, &|test| self.test(test), &reaches))
            }
        }
    }

    fn range<N: Copy + Ord + Display>(&self, range: SumRange<N>) -> String {
        let chinese = match range {
            SumRange::AtLeast(low) => format!("不小于{low}"),
            SumRange::AtMost(high) => format!("不大于{high}"),
            SumRange::Above(low) => format!("大于{low}"),
            SumRange::Below(high) => format!("小于{high}"),
            SumRange::Between(low, high) => format!("{low}到{high}"),
            SumRange::Exactly(_) | SumRange::Inside(_) => range.to_string(),
        };
        self.pick(range.to_string(), chinese)
    }

    fn deviation(&self, Deviation { sign, sigmas, side }: Deviation) -> String {
        let bound = match sign {
            Sign::AtLeast => self.pick("at least", "至少"),
            Sign::Above => self.pick("more than", "超过"),
            Sign::Below => self.pick("less than", "不到"),
            _ => {
                return self.pick(format!("within {sigmas} sd"), format!("在{sigmas}个标准差以内"));
            }
        };
        let side = match side {
            Side::Either => self.pick("from", "偏离均值"),
            Side::Above => self.pick("above", "比均值高"),
            Side::Below => self.pick("below", "比均值低"),
        };
        self.pick(
            format!("{bound} {sigmas} sd {side} the mean"),
            format!("{side}{bound}{sigmas}个标准差"),
        )
    }
}
