//! The table of languages: how a file in each is known, completed, built and run.

use std::path::Path;

use super::project::{self, Project, StudentFile};

/// The rules by which a file's functions are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    Java,
    Cpp,
    Go,
    JavaScript,
}

/// In a command, `{tool}` stands for one of the `tools`, `{work}` for the temporary folder, and
/// `{home}` and `{sources}` for those of the [`Project`].
pub struct Language {
    pub syntax: Syntax,
    /// The first is the usual one.
    pub endings: &'static [&'static str],
    /// Adds the driver and the usual imports.
    pub complete: fn(&StudentFile) -> Project,
    /// The names that the compiler or interpreter goes by. The first that works is used.
    pub tools: &'static [&'static str],
    /// The oldest tool that will do, as it is named in messages.
    pub oldest: &'static str,
    /// A program that does nothing, and that older tools fail on. It isn't enough to find a tool on
    /// the path: Windows and macOS also have stand-ins that only offer to install one.
    pub probe: &'static str,
    /// Compiles the file, or only checks its syntax if it is a script.
    pub build: &'static str,
    /// Flags that make the program check itself. The first set that works here is added to `build`.
    pub checks: &'static [&'static str],
    /// The arguments of each case are added to this.
    pub run: &'static str,
}

const EXECUTABLE: &str = "{work}/dicescope.exe";

pub const PYTHON: Language = Language {
    syntax: Syntax::Python,
    endings: &["py"],
    complete: project::python,
    tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    oldest: "Python 3.8",
    probe: "if sys.version_info < (3, 8): sys.exit('Python ' + sys.version.split()[0])",
    build: "{tool} -X utf8 dicescope_driver.py --check",
    checks: &[""],
    run: "{tool} -B -X utf8 dicescope_driver.py",
};

pub const JAVA: Language = Language {
    syntax: Syntax::Java,
    endings: &["java"],
    complete: project::java,
    tools: &["javac"],
    oldest: "JDK 8",
    probe: "class DicescopeProbe { static void main() {} }",
    build: "{tool} -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn \
            -cp . -d . -sourcepath {home} {sources}",
    checks: &[""],
    // Left to itself, Java would let garbage pile up past the limit of memory.
    run: "java -Xmx320m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
          -cp . DicescopeDriver",
};

pub const CPP: Language = Language {
    syntax: Syntax::Cpp,
    endings: &["cpp", "cc", "cxx"],
    complete: project::cpp,
    tools: &["g++", "clang++", "c++"],
    oldest: "g++ 8 / clang++ 6",
    probe: "#include <iostream>\nint main() {}",
    // An index past the end of a vector stops the program, and an overflow wraps around.
    build: "{tool} -std=gnu++2a -O1 -g1 -fwrapv -Werror=return-type -D_GLIBCXX_ASSERTIONS \
            -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter . -iquote {home} \
            -o dicescope.exe {sources}",
    checks: &[
        // In a program that is loaded at a random address, older sanitizers crash now and then.
        "-fsanitize=address,bounds -fno-sanitize-recover=all -no-pie",
        // MinGW has no sanitizer library, and this needs none.
        "-fsanitize=bounds -fsanitize-undefined-trap-on-error",
        "",
    ],
    run: EXECUTABLE,
};

pub const GO: Language = Language {
    syntax: Syntax::Go,
    endings: &["go"],
    complete: project::go,
    tools: &["go"],
    oldest: "Go 1.13",
    probe: "func main() { _ = 1_000 }",
    build: "{tool} build -o {work}/dicescope.exe {sources}",
    checks: &[""],
    run: EXECUTABLE,
};

pub const JAVASCRIPT: Language = Language {
    syntax: Syntax::JavaScript,
    endings: &["js", "mjs", "cjs"],
    complete: project::javascript,
    tools: &["node", "nodejs"],
    oldest: "Node 14",
    probe: "null?.a ?? 0",
    build: "{tool} dicescope_driver.cjs --check",
    checks: &[""],
    run: "{tool} dicescope_driver.cjs",
};

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        let languages = [&PYTHON, &JAVA, &CPP, &GO, &JAVASCRIPT];
        languages.into_iter().find(|language| language.endings.contains(&ending.as_str()))
    }
}
