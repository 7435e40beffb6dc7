//! The value of `--mod`, as a problem states it: `1000000007`, `1e9+7` or `10^9 + 7`.

use dashu_int::{IBig, UBig};

use super::input::number;
use crate::{
    language::{Message, msg, text::narrow},
    regex::regex,
};

const MAX_EXPONENT: usize = 1000;

pub fn parse(typed: &str) -> Result<UBig, Message> {
    let typed: String = typed.chars().map(narrow).collect();
    let modulus = number(&typed).or_else(|| power_and_offset(&typed.to_lowercase()));
    modulus.filter(|it: &UBig| !it.is_zero()).ok_or(msg!("bad-modulus", limit = MAX_EXPONENT))
}

fn power_and_offset(typed: &str) -> Option<UBig> {
    // Python writes a power with two stars, and prints 1e9 as 1e+09.
    let parts = regex!(r"^ *(\d+) *(\^|\*\*|e\+?) *(\d+) *([-+] *\d+|) *$").captures(typed)?;
    let (_, [front, operator, exponent, offset]) = parts.extract();
    let front = IBig::from(number::<u64>(front)?);
    let exponent = number(exponent).filter(|&exponent| exponent <= MAX_EXPONENT)?;
    let power = match operator {
        "^" | "**" => front.pow(exponent),
        _ => front * IBig::from(10).pow(exponent),
    };
    (power + offset.replace(' ', "").parse().unwrap_or(IBig::ZERO)).try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modulus_may_be_a_power_with_an_offset() {
        for typed in
            ["1000000007", "1e9+7", "1E9 + 7", "10^9+7", "10**9+7", "1e+09+7", "１ｅ９＋７"]
        {
            assert_eq!(parse(typed), Ok(1_000_000_007u32.into()), "{typed}");
        }
        assert_eq!(parse("2^31-1"), Ok(2_147_483_647u32.into()));
        for typed in ["0", "-5", "1e-9", "1.5e3", "1e9+", "1e9+7-1", "2^3-8", "2^3-9", "1e1001"] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
