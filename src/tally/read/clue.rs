//! What a heading suggests.

use std::{collections::HashMap, sync::LazyLock};

use compact_str::CompactString;

use crate::language::text::narrow;

/// Of a heading's words, the one that comes first here decides: `Total count` is a total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
pub enum Clue {
    /// A percentage, a relative frequency or a chance.
    Share,
    /// Nothing else that was thrown: expected counts, dates, notes.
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
    /// `Group 3` or `Red table`.
    OneGroup,
    /// `Roll 2` or `Trial 5`.
    OneRoll,
    None,
}

/// A heading with one of these anywhere in it is a share or an aside, even `Expected count`.
const SHARE_PARTS: &str = "probab percent proportion relative % 概率 百分 比例 占比 频率";
const ASIDE_PARTS: &str =
    "expect theor predict guess estimat cumul running × ² χ 期望 预期 预测 理论 累计 累积";

/// Each clue, and then the words that give it.
const VOCABULARY: &str = "
    Share     share shares
    Aside     note notes comment comments date time timestamp rank age ways example winner winning
              日期 时间 备注 猜测 排名 名次 年龄 示例 例如
    Statistic mean average avg median mode range sd stdev standard deviation variance maximum minimum
              highest lowest most common 平均 平均数 平均值 中位数 众数 极差 方差 标准差 最大值 最小值
              moda mediana promedio médiane moyenne mittelwert modalwert durchschnitt
    Total     total totals all overall together 合计 总计 总和 总数 共计 总次数 合計 總計
    Count     count counts frequency frequencies freq observed obs times tally 次 次数 频数 出现次数
              出现的次数 观测次数 观察次数 实际次数 观测值 观测频数 计数 数量 次數 頻數
    Sum       sum sums score scores face faces side value values result results outcome outcomes
              spot spots pip pips heads 正面数 点 点数 点数和 点数之和 和 和为 点数和为 结果
              骰子点数 朝上的点数 點 點數 點數和
    Index     trial id index rownames # 号 序号 编号 学号 次序 试验
    Die       die dice 骰子 第一个骰子 第二个骰子 第三个骰子 骰子一 骰子二 骰子三 红骰子 蓝骰子
    Group     group table team pair name pupil student player 组 组别 小组 组名 组号 姓名 学生
    Number    roll rolls throw throws number no
    None      the of on is two both rolled thrown grand class first second third st nd rd s a b c
              red blue green white black yellow";

static WORDS: LazyLock<HashMap<&str, Clue>> = LazyLock::new(|| {
    let mut clue = Clue::None;
    let with_clue = |word: &'static str| {
        clue = word.parse().unwrap_or(clue);
        (word, clue)
    };
    VOCABULARY.split_whitespace().map(with_clue).collect()
});

impl Clue {
    pub fn is_aside(self) -> bool {
        self <= Self::Statistic
    }

    /// Whether the heading may be a group's own name.
    pub fn is_name(self) -> bool {
        self >= Self::OneGroup
    }

    /// A quick test, which spares the names in a long log the work of [`of`](Self::of).
    pub fn starts_with_known_word(text: &str) -> bool {
        let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        WORDS.contains_key(CompactString::from_str_to_lowercase(word).as_str())
    }

    /// Every word of a heading must be known, so `Mean Machine` stays a name.
    pub fn of(heading: &str) -> Self {
        let heading = heading.chars().map(narrow).collect::<String>().to_lowercase();
        let has_part = |parts: &str| parts.split(' ').any(|part| heading.contains(part));
        let is_ordinal = |noun| heading.starts_with('第') && heading.ends_with(noun);
        let is_numbered = heading.trim_matches(char::is_numeric) != heading;
        let before_unit = heading.split(['(', '[']).next().unwrap_or_default();
        let words = before_unit.split(|c: char| !c.is_alphabetic() && c != '#');
        // An unknown word gives `Option::None`, which is less than any clue.
        let clues: Vec<_> = words.filter(|it| !it.is_empty()).map(|it| WORDS.get(it)).collect();
        // `Group 3`, `Red table` and `Roll 2` each name one of several.
        let names_one = before_unit.contains(char::is_numeric)
            || (clues.len() == 2 && clues.contains(&Some(&Self::None)));
        match *clues.into_iter().min().flatten().unwrap_or(&Self::None) {
            _ if heading.starts_with('\'') => Self::None,
            _ if has_part(SHARE_PARTS) => Self::Share,
            _ if has_part(ASIDE_PARTS) || heading.contains(" x ") => Self::Aside,
            _ if is_ordinal('组') => Self::OneGroup,
            _ if is_ordinal('次') => Self::OneRoll,
            Self::Number if heading.contains(" of ") => Self::Count,
            Self::Group if names_one => Self::OneGroup,
            Self::Number | Self::Index if names_one => Self::OneRoll,
            Self::Sum | Self::Total if is_numbered => Self::OneRoll,
            clue => clue,
        }
    }
}
