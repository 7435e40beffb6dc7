//! What a heading says that its column or row holds.

use crate::language::text::narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What the dice made.
    Sum,
    /// `Roll` or `Number`: what the dice made, or only which roll it was.
    Roll,
    Count,
    /// Tally marks, or the count if there is no other.
    Marks,
    Die,
    Total,
    /// Who threw.
    Group,
    /// Nothing that was observed: expected counts, percentages, dates, notes.
    Aside,
    /// Anything else, such as a group's name.
    Other,
}

/// A heading with one of these anywhere in it is an aside, even `Expected count`.
const ASIDES: &str = "expect theor predict probab percent relative cumulative residual deviation \
    % × * ² ^ χ 期望 预期 理论 概率 百分 比例 占比 累计 累积 平均 偏差 备注";

/// Words that may stand beside those of any role.
const FILLERS: &str = "the of on a each two three both no number roll rolls rolled throw throws \
    thrown shown dice die s";

/// Each role's own words, and the further ones that may stand beside them. The first that fits
/// wins, and every word of a heading must fit, so `Mean Machine` stays a name.
const VOCABULARY: [(Role, &str, &str); 8] = [
    (
        Role::Aside,
        "mean average median mode chance share proportion fraction difference diff exp prob pct \
         chi fx note notes comment comments remark remarks date time timestamp id index \
         日期 时间 序号 编号 学号 差",
        "square squared sum count frequency",
    ),
    (
        Role::Count,
        "count counts frequency frequencies freq observed obs times occurrences many \
         次数 频数 出现次数 出现的次数 观测次数 观察次数 实际次数 观测值 观测频数 计数 数量 次數 頻數",
        "how actual value values",
    ),
    (Role::Marks, "tally tallies 划记 画记 正字 频率", "marks"),
    (
        Role::Sum,
        "sum sums score scores face faces value values result results outcome outcomes spots pips \
         点数 点数和 点数之和 和 结果 点 點數 點數和 骰子点数 朝上的点数",
        "total",
    ),
    (
        Role::Total,
        "total totals all overall together combined altogether \
         合计 总计 总和 总数 共计 总次数 全班 合計 總計",
        "grand class whole groups count counts frequency",
    ),
    (
        Role::Group,
        "group table team pair name pupil student player who 组 组别 小组 组名 组号 姓名 学生",
        "",
    ),
    (Role::Roll, "roll rolls throw throws trial no number # 次 次序 试验", ""),
    (
        Role::Die,
        "die dice 骰子 第一个骰子 第二个骰子 第三个骰子 骰子一 骰子二 骰子三 红骰子 蓝骰子",
        "first second third st nd rd th b c red blue green white black yellow left right",
    ),
];

impl Role {
    pub fn of(heading: &str) -> Self {
        let heading = heading.chars().map(narrow).collect::<String>().to_lowercase();
        let has = |list: &str, word: &str| list.split(' ').any(|known| known == word);
        if heading.starts_with('\'') {
            return Self::Other;
        }
        if ASIDES.split(' ').any(|part| heading.contains(part)) || heading.contains(" x ") {
            return Self::Aside;
        }
        let before_unit = heading.split(['(', '[']).next().unwrap_or_default();
        let words: Vec<&str> = (before_unit.split(|c: char| !c.is_alphabetic() && c != '#'))
            .filter(|word| !word.is_empty())
            .collect();
        let fitting = VOCABULARY.iter().find(|(_, own, beside)| {
            words.iter().any(|word| has(own, word))
                && words
                    .iter()
                    .all(|word| [own, beside, FILLERS].iter().any(|list| has(list, word)))
        });
        let is_numbered = before_unit.contains(char::is_numeric) || words.contains(&"a");
        match fitting.map_or(Self::Other, |(role, ..)| *role) {
            Self::Roll if words.len() > 2 && words[1] == "of" => Self::Count,
            Self::Total if words.contains(&"dice") => Self::Sum,
            // `Group 3` and `Roll 2` each name one of several.
            Self::Group | Self::Roll | Self::Sum if is_numbered && words.len() < 3 => Self::Other,
            role => role,
        }
    }
}
