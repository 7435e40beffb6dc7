//! What a heading suggests. It only chooses among readings that the numbers allow.

use std::{collections::HashMap, sync::LazyLock};

use compact_str::CompactString;

use super::Role;
use crate::language::text::narrow;

/// Of a heading's words, the one that comes first here decides: `Total count` is a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// Nothing that was thrown: expected counts, percentages, dates, notes.
    Aside,
    /// A mean or the like.
    Statistic,
    Total,
    Count,
    Sum,
    /// Which roll it was.
    Index,
    Die,
    Group,
    /// `Roll` or `Number`, which may be a sum, a count or an index.
    Number,
    None,
}

/// A heading with one of these anywhere in it is an aside, even `Expected count`.
const ASIDES: [&str; 22] = [
    "expect", "theor", "predict", "probab", "percent", "relative", "cumul", "running", "%", "×",
    " x ", "²", "χ", "期望", "预期", "理论", "概率", "百分", "比例", "占比", "累计", "累积",
];

const VOCABULARY: [(Clue, &str); 10] = [
    (Clue::Aside, "share note notes comment comments date time timestamp 日期 时间 备注"),
    (Clue::Statistic, "mean average median mode 平均 平均数 平均值"),
    (Clue::Total, "total totals all overall together 合计 总计 总和 总数 共计 总次数 合計 總計"),
    (
        Clue::Count,
        "count counts frequency frequencies freq observed obs times tally 次数 频数 出现次数 \
         出现的次数 观测次数 观察次数 实际次数 观测值 观测频数 计数 数量 次數 頻數",
    ),
    (
        Clue::Sum,
        "sum sums score scores face faces value values result results outcome outcomes spots pips \
         点数 点数和 点数之和 和 结果 骰子点数 朝上的点数 點數 點數和",
    ),
    (Clue::Index, "trial id index rownames # 序号 编号 学号 次序 试验"),
    (
        Clue::Die,
        "die dice 骰子 第一个骰子 第二个骰子 第三个骰子 骰子一 骰子二 骰子三 红骰子 蓝骰子",
    ),
    (
        Clue::Group,
        "group table team pair name pupil student player 组 组别 小组 组名 组号 姓名 学生",
    ),
    (Clue::Number, "roll rolls throw throws number no"),
    (
        Clue::None,
        "the of on two both rolled thrown grand class first second third st nd rd a b c \
         red blue green white black yellow",
    ),
];

static WORDS: LazyLock<HashMap<&str, Clue>> = LazyLock::new(|| {
    let each = |(clue, words): (Clue, &'static str)| words.split(' ').map(move |word| (word, clue));
    VOCABULARY.into_iter().flat_map(each).collect()
});

impl Clue {
    /// The role that it names.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Sum => Some(Role::Sum),
            Self::Count => Some(Role::Count),
            Self::Die => Some(Role::Die),
            Self::Group => Some(Role::Group),
            _ => None,
        }
    }

    /// A quick test, which spares the names in a long log the work of [`of`](Self::of).
    pub fn starts_with_known_word(text: &str) -> bool {
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        WORDS.contains_key(CompactString::from_str_to_lowercase(word).as_str())
    }

    /// Every word of a heading must be known, so `Mean Machine` stays a name.
    pub fn of(heading: &str) -> Self {
        let heading = heading.chars().map(narrow).collect::<String>().to_lowercase();
        if heading.starts_with('\'') {
            return Self::None;
        }
        if ASIDES.iter().any(|part| heading.contains(part)) {
            return Self::Aside;
        }
        let before_unit = heading.split(['(', '[']).next().unwrap_or_default();
        let words = || {
            before_unit.split(|c: char| !c.is_alphabetic() && c != '#').filter(|w| !w.is_empty())
        };
        // An unknown word gives `Option::None`, which is less than any clue.
        let clue = words().map(|word| WORDS.get(word).copied()).min().flatten();
        // `Group 3`, `Red table` and `Roll 2` each name one of several.
        let names_one = before_unit.contains(char::is_numeric)
            || (words().count() == 2 && words().any(|word| WORDS.get(word) == Some(&Self::None)));
        match clue.unwrap_or(Self::None) {
            Self::Number if heading.contains(" of ") => Self::Count,
            Self::Group | Self::Number | Self::Index if names_one => Self::None,
            Self::Sum if heading.ends_with(char::is_numeric) => Self::None,
            clue => clue,
        }
    }
}
