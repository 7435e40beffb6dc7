use std::path::Path;

use proptest::prelude::*;

use super::{
    Language,
    Syntax::{self, Cpp, Go, Java, JavaScript, Python},
    definition::{choose, definitions},
    errors::retold,
    project::{JAVA_IMPORTS, Project},
    tokens::Tokens,
    with_plain_spaces,
};
use crate::{
    dice::testing::seeded,
    language::{self, Wording},
};

/// Some source, and the function that is called, after the classes around it.
const CASES: &[(Syntax, &str, &str)] = &[
    (
        Python,
        "class Solution:\n  def twoSum(self, n: int) -> List[float]:\n    pass",
        "Solution.twoSum",
    ),
    (Python, "class A(object):\n  pass\ndef dicesSum(n, memo={}):\n  pass", "dicesSum"),
    (
        Python,
        "class Dice:\n  def f(self): pass\n  def dices_sum(\n self,\n n,\n): pass",
        "Dice.dices_sum",
    ),
    (Python, "# def twoSum(n):\n'''\ndef dicesSum(n):\n'''\nnumberOfDice = int(input())", ""),
    (Python, "def twoSum(nums, target): pass", ""),
    (Python, "def main():\n  def numberOfDice(n): pass", ""),
    (
        Python,
        "class A:\n  def twoSum(self, n): 0\nclass B:\n  def twoSum(self, n): 0",
        "twoSum is in several classes (A, B); name the one to judge Solution",
    ),
    (
        Java,
        "class Main { class Solution { int[] numberOfDice(int n) throws E { } } }",
        "Main.Solution.numberOfDice",
    ),
    (
        Java,
        "class A { double[] twoSum(int n) {} } class Solution { double[] twoSum(int n) {} }",
        "Solution.twoSum",
    ),
    (Java, "public List<Map.Entry<Integer, Double>> dicesSum(int n) { }", "dicesSum"),
    (Java, "class A { char c = '{'; void f() { int numberOfDice = g(\"twoSum(int n) {\"); } }", ""),
    (Cpp, "namespace a { struct B : C { auto twoSum(int n) -> V { } }; }", "a.B.twoSum"),
    (Cpp, "class S { V twoSum(int n); }; V S::twoSum(int n) { }", "S.twoSum"),
    (Cpp, "/* V twoSum(int n) { */ struct D { D(int n) : numberOfDice(n) {} };", ""),
    (Go, "func (s *Solution) numberOfDice(n int) []int { }", "Solution.numberOfDice"),
    (Go, "func main() { x := dicesProbability(3) }\nfunc twoSum(n, s int) { }", ""),
    (JavaScript, "var twoSum = function(n) { }", "twoSum"),
    (JavaScript, "const twoSum = n => []", "twoSum"),
    (JavaScript, "let a = f(1)\nclass Solution { static twoSum(n) { } }", "Solution.twoSum"),
    (JavaScript, "Solution.prototype.twoSum = (n) => { }", "Solution.twoSum"),
    (JavaScript, "const numberOfDice = (a + b); if (twoSum(2)) { }", ""),
    (Python, "def numRollsToTarget(self, n, k, target, memo=None): pass", "numRollsToTarget"),
    (Python, "def numRollsToTarget(n, target): pass", ""),
    (Go, "func numRollsToTarget(n, k, target int) (ways int) { }", "numRollsToTarget"),
    (JavaScript, "const numRollsToTarget = (n, k, target) => 0", "numRollsToTarget"),
];

#[test]
fn only_a_real_definition_is_called() {
    for &(language, source, expected) in CASES {
        let found = match choose(&definitions(&Tokens::of(source, language), language)) {
            Ok(Some((_, function))) => [&function.owners[..], &[function.name]].concat().join("."),
            Ok(None) => String::new(),
            Err(why) => Wording::new(language::Language::English, false).say(&why),
        };
        assert_eq!(found, expected, "{source}");
    }
}

/// The files that are built: the student's, and then the driver.
fn project(source: &str, syntax: Syntax) -> Vec<String> {
    match Project::of(source, Path::new("/nowhere/dice"), syntax) {
        Ok(project) => project.files.into_iter().map(|(_, text)| text).collect(),
        Err(_) => vec![source.to_owned()],
    }
}

fn completed(source: &str, syntax: Syntax) -> String {
    project(source, syntax).remove(0)
}

#[test]
fn java_keeps_its_package_and_its_lines() {
    let source = "package 题目\n  .dice;\npublic class A { public int[] numberOfDice(int n) { } }";
    let files = project(source, Java);
    let lines: Vec<_> = files[0].lines().map(|it| it.replace(JAVA_IMPORTS, "")).collect();
    assert_eq!(lines[..2], ["package 题目", "  .dice;"]);
    assert_eq!(lines[2].trim(), "class A { public int[] numberOfDice(int n) { } }");
    assert!(files[1].contains("\"题目.dice.A\""));
}

#[test]
fn a_whole_program_gets_no_imports() {
    let java = "class A { static void main(String[] args) { } }";
    assert_eq!(completed(java, Java), java);
    let cpp = "#include <iostream>\nusing namespace std;\nint count; int main() { }";
    assert!(!project(cpp, Cpp)[1].contains("<algorithm>"));
}

#[test]
fn spaces_from_a_web_page_become_plain() {
    assert_eq!(with_plain_spaces("\u{a0}int\u{3000}n\u{200b};\t// 骰\n"), " int n;\t// 骰\n");
}

#[test]
fn go_gets_only_the_imports_that_it_lacks() {
    let source =
        "package dice\nimport \"fmt\"\nfunc twoSum(n int) { fmt.Print(math.Pi) } // sort.Ints";
    let built = completed(source, Go);
    assert!(built.starts_with("package main\nimport \"math\"\n//line "), "{built}");
}

#[test]
fn an_error_names_the_students_file_and_points_at_the_same_place() {
    let path = Path::new("我的 解.java");
    let pointer = " ".repeat(JAVA_IMPORTS.len());
    let error = format!(
        "/t/dicescope_solution.java:1: error\n{JAVA_IMPORTS}clas A\n{pointer}^\n\tat DicescopeDriver.main"
    );
    assert_eq!(
        retold(&error, Path::new("/t"), path, Language::of(path).unwrap()),
        "我的 解.java:1: error\nclas A\n^"
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn broken_source_is_completed_with_all_its_lines(
        case in 0..CASES.len(),
        at: prop::sample::Index,
        insert in "(package |import |class |public |func main\\(|[;{}()'\"\\\\/*#骰\n]){0,5}",
    ) {
        let (language, source, _) = CASES[case];
        let mut source = source.to_owned();
        source.insert_str(at.index(source.len()), &insert);
        prop_assert!(completed(&source, language).lines().count() >= source.lines().count());
    }
}
