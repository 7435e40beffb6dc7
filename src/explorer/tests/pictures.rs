//! Snapshots of whole screens.

use super::{Driver, OPTIONS, Options};
use crate::language::{Language, Wording};

/// One snapshot of several screens, each reached from some dice by some keys.
pub fn screens(options: Options, size: (u16, u16), scenes: &[(&str, &str)]) -> String {
    let screens = scenes.iter().map(|(dice, keys)| {
        let screen = Driver::new(dice, options).sized(size.0, size.1).press(keys).screen();
        format!("$ {dice}: {keys}\n{screen}")
    });
    screens.collect::<Vec<_>>().join("\n\n")
}

macro_rules! snapshot {
    ($name:ident: $($dice:literal $keys:literal),* $(,)?) => {
        #[test]
        fn $name() {
            let screens = screens(OPTIONS, (80, 24), &[$(($dice, $keys)),*]);
            insta::assert_snapshot!(screens);
        }
    };
}

snapshot!(shape: "2d6" "", "2d6" "↓", "2d6" "↑ →", "7d6" "PgUp", "100d6" "", "1000d6" "", "1000d6" "Home");
snapshot!(odd_shapes: "5d1" "b", "3d{0,2}" "", "40d{0,2}" "b", "2d{1,2,9}-12" "", "10d{1,1000000}" "", "d1000" "");
snapshot!(lenses: "100d6" "b / '<300 Enter", "3d6" "m ↓ Enter", "30d6" "g a", "2d6" "a a", "1d6" "a a ↑*29", "22d6" "a a a", "30d6" "a a a b", "30d6" "a*4", "2d6" "p Enter 'd12 Enter", "3d6" "e ]*4");
snapshot!(questions: "2d6" "/ '7|any6 Enter", "2d6" "/ '7|any6 Enter 2", "100d6" "/ '95% Enter p ↑", "2d6" "/ '7|13 Enter", "4d6" "/ 'any6 Enter");
snapshot!(outcomes: "1d6" "2", "2d6" "2 ←", "2d20kh1" "2", "3d6" "2 ←", "4d6dl1" "2", "3d{1,2:3}-d4" "2", "1000d6" "2 ]");
snapshot!(recurrence: "1d6" "3 →", "3d6" "3", "3d6" "3 m ↓ Enter Home", "3d{1,2,4:3}" "3", "3d{1,2,4:3}" "3 m ↓ Enter", "d4+d8" "3", "2d100" "3", "1000d6" "3", "1000d6" "3 m ↓ Enter", "4d6kh3" "3");
snapshot!(overlays: "2d6" "?", "2d6" "b m", "2d6" "Enter", "2d6" "L Enter Esc", "2d6" "Enter '4d6k3", "2d6" "/ '5..9", "100d6" "w", "2d6" "L", "2d6" "L ↓ Enter PgDn", "2d6" "v");

#[test]
fn large_and_small() {
    let views = [("3d6", ""), ("3d6", "2"), ("3d6", "3"), ("2d6", "2")];
    insta::assert_snapshot!(
        [(140, 42), (40, 12)].map(|size| screens(OPTIONS, size, &views)).join("\n\n")
    );
}

#[test]
fn plain_and_chinese() {
    let scenes = [("3d6", "/ '>=12 Enter b"), ("2d6", "p ↑ ↑ ↑ ↑"), ("2d6", "2"), ("100d6", "?")];
    let plain =
        Options { colour: false, wording: Wording { ascii: true, ..OPTIONS.wording }, ..OPTIONS };
    let chinese = Options { wording: Wording::new(Language::Chinese, false), ..OPTIONS };
    insta::assert_snapshot!(
        [plain, chinese].map(|options| screens(options, (80, 24), &scenes)).join("\n\n")
    );
}
