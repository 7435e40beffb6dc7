//! Every word and sign of the question language. A synonym is one more spelling in [`WORDS`].

use std::{collections::BTreeMap, sync::LazyLock};

use self::TokenKind::*;
use crate::{
    language::Counted,
    question::{Position, Sign, Test},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Digits,
    /// A number that is written as a word.
    Numeral(i64),
    /// The ending of `sixes` and `6s`.
    Plural,

    Sum,
    Average,
    Named(Counted),
    /// A word for something that can only be worked out in the dice, such as `lowest`.
    Formula,
    Nth(Position),
    Other,
    Any,
    All,
    Both,
    No,
    Die,
    Dice,
    Times,
    On,
    Is,
    Appears,

    Compare(Sign),
    /// The `more` of `10 or more`, which follows its number.
    More(Sign),
    /// English puts [`More`] before this word. Chinese puts it after the number that follows.
    Than,
    Property(Test),
    MultipleOf,
    FactorOf,
    /// The next five follow their numbers, as Chinese has it.
    MultipleAfter,
    FactorAfter,
    DividesAfter,
    BetweenAfter,
    WithinAfter,
    From,
    Between,
    Inclusive,
    Exclusive,
    Within,
    Sd,
    Central,

    Same,
    Doubles,
    Different,
    Pair,
    OfAKind,

    Given,
    /// Follows its condition, as Chinese has it.
    GivenAfter,
    Or,
    Nor,
    Comma,
    And,
    Not,
    Open,
    Close,

    Dots,
    /// Joins two numbers as dots do, but leaves no end open.
    To,
    Plus,
    Minus,
    Point,
    Percent,

    /// It matters only before a number: `a 6` may be a face.
    Article,
    /// The `P` of `P(7)`.
    Probability,
    /// A word that never changes the meaning.
    Filler,
    Unknown,
}

const AT_LEAST: TokenKind = Compare(Sign::AtLeast);
const AT_MOST: TokenKind = Compare(Sign::AtMost);
const ABOVE: TokenKind = Compare(Sign::Above);
const BELOW: TokenKind = Compare(Sign::Below);
const EQUAL: TokenKind = Compare(Sign::Equal);
const UNEQUAL: TokenKind = Compare(Sign::Unequal);

/// The tokens that some spellings stand for. The longest spelling that fits is taken, and a space
/// in one stands for any number of spaces.
#[rustfmt::skip]
const WORDS: &[(&[TokenKind], &str)] = &[
    // What is asked about
    (&[Sum], "sum / total / x / s / add up to / adds up to / add to / sum to / sums to / totals"),
    (&[Sum], "totalling / totaling / 和 / 之和 / 总和 / 总点数 / 合计"),
    (&[Average], "average / mean / 平均 / 平均数 / 平均值 / 均值"),
    (&[Named(Counted::Product)], "product / 积 / 之积 / 乘积"),
    (&[Named(Counted::Difference)], "difference / 差 / 之差"),
    (&[Named(Counted::Highest)], "highest / largest / maximum / max / 最大 / 最大值 / 最高"),
    (&[Named(Counted::Successes)], "success / successes / 成功"),
    (&[Numeral(0), Named(Counted::Successes)], "no successes / 没有成功"),
    (&[Formula], "differ by / lowest / smallest / minimum / min / 相差 / 绝对值 / 最小"),
    (&[Nth(Position::First)], "first / 1st / 第一 / 第1 / 首个"),
    (&[Nth(Position::Second)], "second / 2nd / 第二 / 第2"),
    (&[Nth(Position::Third)], "third / 3rd / 第三 / 第3"),
    (&[Other], "other / other one / another / 另一 / 另外一"),
    (&[Numeral(1), Die, Property(Test::Odd), Other, Property(Test::Even)], "一奇一偶 / 一偶一奇"),
    (&[Any], "any / some / either die / either dice / either of the dice / either number"),
    (&[Any], "either time / either throw / either roll / 有 / 任一 / 存在"),
    (&[All], "all / every / each / 全部 / 都 / 均 / 全 / 每 / 所有"),
    (&[Both], "both"),
    (&[No], "no / none / nothing / neither / without / 没有 / 无 / 不出现 / 没有出现 / 既不"),
    (&[Die], "die / 个 / 枚 / 颗 / 粒"),
    (&[Dice], "dice / numbers / scores / faces / throws / rolls / tosses / them / they"),
    (&[Die], "骰子 / 色子"),
    (&[Times], "time / times / 次"),
    (&[Plural], "'s / ’s / 的个数 / 的次数"),
    (&[On], "on / in"),
    (&[Is], "is / are / be / being / was / show / shows / showing / land on / lands on / lies"),
    (&[Is], "是 / 为"),
    (&[Appears], "appear / appears / come up / comes up / turn up / turns up / occurs"),
    (&[Appears], "is rolled / is thrown / is obtained / are rolled / are thrown / are obtained"),

    // Comparisons
    (&[EQUAL], "= / == / exactly / equals / equal to / same as / only / just / precisely"),
    (&[EQUAL], "等于 / 恰好 / 恰 / 正好 / 刚好 / 恰有 / 恰好有 / 正好有 / 只有 / 仅有 / 有且只有 / 有且仅有"),
    (&[UNEQUAL], "!= / <> / ≠ / other than / different from / different to / differs from / 不等于"),
    (&[AT_LEAST], ">= / => / ≥ / ⩾ / ≧ / at least / no less than / no fewer than"),
    (&[AT_LEAST], "greater than or equal to / more than or equal to / equal to or greater than"),
    (&[AT_LEAST], "至少 / 至少有 / 最少 / 最少有 / 大于等于 / 大于或等于 / 不小于 / 不少于 / 不低于"),
    (&[AT_MOST], "<= / =< / ≤ / ⩽ / ≦ / at most / no more than / no greater than / up to"),
    (&[AT_MOST], "less than or equal to / equal to or less than"),
    (&[AT_MOST], "至多 / 至多有 / 最多 / 最多有 / 小于等于 / 小于或等于 / 不大于 / 不超过 / 不多于 / 不高于"),
    (&[ABOVE], "> / above / over / more than / greater than / higher than / larger than"),
    (&[ABOVE], "bigger than / exceed / exceeds / exceeding / beats / 大于 / 超过 / 高于 / 多于"),
    (&[BELOW], "< / below / under / less than / fewer than / lower than / smaller than"),
    (&[BELOW], "小于 / 低于 / 少于 / 不足 / 不到"),
    (&[More(Sign::Above)], "more / greater / higher / larger / bigger / 大 / 以上 / 更多 / 更大"),
    (&[More(Sign::Below)], "less / fewer / lower / smaller / 小 / 以下 / 更少 / 更小"),
    (&[Than], "than / 比"),
    (&[From], "from / 从"),
    (&[Between], "between / 介于"),
    (&[BetweenAfter], "之间"),
    (&[Inclusive], "inclusive / inclusively / both inclusive / both included"),
    (&[Inclusive], "含 / 包含 / 包括"),
    (&[Exclusive], "exclusive / exclusively / both exclusive / both excluded / strictly"),
    (&[Exclusive], "不含 / 不包含 / 不包括"),
    (&[ABOVE], "strictly greater than / strictly more than"),
    (&[BELOW], "strictly less than"),

    // Properties
    (&[Property(Test::Even)], "even / 偶数 / 双数"),
    (&[Property(Test::Odd)], "odd / 奇数 / 单数"),
    (&[Property(Test::Even), Plural], "evens"),
    (&[Property(Test::Odd), Plural], "odds"),
    (&[Property(Test::Prime)], "prime / 质数 / 素数"),
    (&[Property(Test::Prime), Plural], "primes"),
    (&[Property(Test::Composite)], "composite / 合数"),
    (&[Property(Test::Square)], "square / perfect square / 平方数 / 完全平方数"),
    (&[ABOVE, Numeral(0)], "positive / 正数"),
    (&[BELOW, Numeral(0)], "negative / 负数"),
    (&[Not, MultipleOf], "不能被"),
    (&[MultipleOf], "multiple of / multiples of / divisible by / 能被 / 可被 / 可以被 / 被"),
    (&[MultipleAfter], "的倍数 / 的整数倍"),
    (&[DividesAfter], "整除"),
    (&[FactorOf], "factor of / factors of / divisor of / divides / 能整除"),
    (&[FactorAfter], "的约数 / 的因数"),
    (&[Within], "within"),
    (&[WithinAfter], "以内 / 之内 / 内 / 范围内"),
    (&[Sd], "sd / sds / s.d. / σ / sigma / sigmas / standard deviation / standard deviations"),
    (&[Sd], "标准差 / 个标准差 / 倍标准差"),
    (&[Central], "central / middle / 中间"),

    // Dice alike
    (&[Same], "same / match / matches / matching / equal / alike / identical / 相同 / 相等 / 一样"),
    (&[Doubles], "doubles / double / doublet / doublets / 对子"),
    (&[Different], "different / differ / distinct / unequal"),
    (&[Different], "不同 / 不相同 / 不相等 / 不一样 / 互不相同 / 各不相同"),
    (&[Pair], "pair / pairs / 一对"),
    (&[OfAKind], "of a kind"),
    (&[Numeral(3), OfAKind], "triple / triples / 豹子 / 三条"),

    // Joining events
    (&[Given], "given / | / if / knowing / 已知 / 若 / 如果"),
    (&[GivenAfter], "条件下 / 前提下 / 情况下"),
    (&[Or], "or / ∪ / 或 / 或者"),
    (&[Nor], "nor / 也不 / 又不"),
    (&[Comma], ","),
    (&[And], "and / but / & / ∩ / 且 / 并且 / 而且 / 但 / 与 / 及"),
    (&[Not], "not / 非 / 不"),
    (&[Is, Not], "isn't / aren't / isn’t / aren’t"),
    (&[Open], "("),
    (&[Close], ")"),

    // Numbers
    (&[Dots], ".. / ... / ..= / …"),
    (&[To], "~ / to / through / 到 / 至"),
    (&[Plus], "+"),
    (&[Minus], "-"),
    (&[Point], "."),
    (&[Percent], "%"),
    (&[AT_LEAST, Numeral(1)], "at least one"),
    (&[Numeral(1), Times], "once"),
    (&[Numeral(2), Times], "twice"),
    (&[Numeral(2)], "两"),
    (&[Numeral(1), Plural], "ones"),
    (&[Numeral(2), Plural], "twos"),
    (&[Numeral(3), Plural], "threes"),
    (&[Numeral(4), Plural], "fours"),
    (&[Numeral(5), Plural], "fives"),
    (&[Numeral(6), Plural], "sixes"),
    (&[Numeral(7), Plural], "sevens"),
    (&[Numeral(8), Plural], "eights"),
    (&[Numeral(9), Plural], "nines"),
    (&[Numeral(10), Plural], "tens"),
    (&[Numeral(20), Plural], "twenties"),

    // Words that are passed over
    (&[Article], "a / an / 出现 / 掷出 / 得到"),
    (&[Filler], "the / of / that / it / there / will / do / does / either / ? / their"),
    (&[Filler], "number / score / result / value / face / outcome / obtained / shown / uppermost"),
    (&[Filler], "get / getting / rolling / throwing / scoring / obtaining / probability / chance"),
    (&[Filler], "throw / roll / toss / what / find / appearing / top / as / as the sum / as the total"),
    (&[Filler], "是多少 / 为多少 / 事件 / 朝上一面 / 向上一面"),
    (&[Probability], "p / pr"),
    (&[Filler], "的 / 点 / 点数 / 数 / 数字 / 结果 / 向上 / 朝上 / 所得 / 其中 / 在 / 求 / 则 / 概率"),
    (&[Filler], "端点 / 两端"),
];

const ENGLISH_NUMERALS: &str = "zero one two three four five six seven eight nine ten eleven \
    twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// These count dice, so they are read only before a measure word. Sums are written in digits.
pub(super) const CHINESE_NUMERALS: &str = "零 一 二 三 四 五 六 七 八 九 十";

pub(super) struct Spelling {
    pub text: &'static str,
    pub kinds: Vec<TokenKind>,
}

/// Every spelling, under its first character.
static SPELLINGS: LazyLock<BTreeMap<char, Vec<Spelling>>> = LazyLock::new(|| {
    let words = WORDS.iter().flat_map(|(kinds, spellings)| {
        spellings.split(" / ").map(|text| Spelling { text, kinds: kinds.to_vec() })
    });
    let numerals = [ENGLISH_NUMERALS, CHINESE_NUMERALS].into_iter().flat_map(|numerals| {
        numerals.split(' ').zip(0..).map(|(text, n)| Spelling { text, kinds: vec![Numeral(n)] })
    });
    let mut spellings: BTreeMap<char, Vec<Spelling>> = BTreeMap::new();
    for spelling in words.chain(numerals) {
        let first = spelling.text.chars().next().unwrap_or_default();
        spellings.entry(first).or_default().push(spelling);
    }
    spellings
});

pub(super) fn starting_with(first: char) -> &'static [Spelling] {
    SPELLINGS.get(&first).map_or(&[], Vec::as_slice)
}

pub(in crate::question) fn spellings() -> impl Iterator<Item = &'static str> {
    SPELLINGS.values().flatten().map(|spelling| spelling.text)
}

/// The known word that `unknown` is most likely a slip for, if any is close.
pub(super) fn nearest(unknown: &str) -> Option<&'static str> {
    /// A word may have one wrong letter for every so many that it has, up to [`MOST_EDITS`].
    const LETTERS_PER_EDIT: usize = 3;
    const MOST_EDITS: usize = 2;

    // It may be a part of a phrase: `least`, or one character of a Chinese word.
    let has_it = |phrase: &&str| match unknown.is_ascii() {
        true => phrase.split(' ').any(|word| word == unknown),
        false => phrase.starts_with(unknown),
    };
    let phrases = spellings().filter(has_it).filter(|phrase| *phrase != unknown);
    if let Some(phrase) = phrases.min_by_key(|phrase| phrase.len()) {
        return Some(phrase);
    }
    if !unknown.is_ascii() {
        return None;
    }
    let allowed = (unknown.len() / LETTERS_PER_EDIT).min(MOST_EDITS);
    let edits = |word: &&str| strsim::osa_distance(unknown, word);
    let words = spellings().flat_map(|phrase| phrase.split(' '));
    let close = words.filter(|word| word.len().abs_diff(unknown.len()) <= allowed);
    // Of equally close words, one that ends alike is likelier: `then` is `than`, not `the`.
    let ends_otherwise = |word: &str| word.chars().last() != unknown.chars().last();
    close
        .filter(|word| edits(word) <= allowed)
        .min_by_key(|word| (edits(word), ends_otherwise(word)))
}
