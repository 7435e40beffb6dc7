//! Coins, trials and spinners on screen.

use super::explore;

#[test]
fn coins_have_heads_and_tails() {
    let mut driver = explore("2 coins");
    driver.shows("P(heads = 1) = 2/4").shows("↑↓ coins").press("2").shows("HT").shows("TH");
    driver.press("z").shows("正反").press("z ↑").shows("3 coins").shows("HTT");
    explore("4 coins").press("3 ↑").shows("Pascal's triangle").shows("1   5   10  10  5   1");
    explore("coin+d6").press("2").shows("H6").shows("T1");
}

#[test]
fn trials_show_their_formula_and_no_ways() {
    let mut driver = explore("B(10,0.3)");
    driver.shows("C(10,3) × 0.3³ × 0.7⁷ = 26.68%").press("↑").shows("B(11,0.3)");
    driver.shows("↑↓ trials");
    explore("5d10cs>=8").shows("↑↓ dice");
    explore("B(10,1/6)").shows("C(10,1) × (1/6)¹ × (5/6)⁹");
    for dice in ["B(2,0.3)", "B(4,0.3)", "3d{0:0.7,1:0.3}", "2d6!"] {
        for view in ["1", "2", "3", "5", "6", "7"] {
            explore(dice).press(view).lacks(" ways").lacks(" outcomes");
        }
    }
}

#[test]
fn an_example_can_be_picked_with_the_arrows() {
    explore("2d6")
        .press("Enter ↓ ↓ Enter")
        .shows("10 coins, counting the heads")
        .lacks("Esc cancel");
    explore("2d6").press("Enter").click("d6*d6").shows("▶ d6*d6").press("Enter").shows("1d6*1d6");
}

#[test]
fn the_table_can_have_fractions() {
    let mut driver = explore("2d6");
    driver.press("m End ↑ Enter").shows("5/36").shows("E(X) = 7").shows("Var(X) = 35/6");
}

#[test]
fn the_last_row_of_endless_dice_is_for_all_higher_sums() {
    let mut driver = explore("d6!");
    driver.press("End").shows("P(sum ≥ 49) = 1 / 1,679,616");
    driver.press("/ '>=601 Enter").shows("1.53e-76%");
}
