//! The compilers and interpreters of each language, and how they are called.

use std::{env::consts::EXE_SUFFIX, path::Path, process::Command};

use super::SourceLanguage;

/// A program on the path that a language needs.
pub struct Tool {
    /// The names that it goes by. The first that works is used.
    pub names: &'static [&'static str],
    /// An argument that makes it end at once. Windows and macOS have stand-ins for Python, Java
    /// and C++ that only offer to install them, so it isn't enough to find the name on the path.
    pub version_flag: &'static str,
}

const PYTHON: Tool = Tool {
    names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    version_flag: "--version",
};
const JAVAC: Tool = Tool { names: &["javac"], version_flag: "-version" };
const JAVA: Tool = Tool { names: &["java"], version_flag: "-version" };
const CPP: Tool = Tool { names: &["g++", "clang++", "c++"], version_flag: "--version" };
const GO: Tool = Tool { names: &["go"], version_flag: "version" };
const NODE: Tool = Tool { names: &["node", "nodejs"], version_flag: "--version" };

/// The commands for a folder that holds a [project](super::project).
pub struct Recipe {
    pub build: Command,
    /// The program to run, with the arguments that come before n.
    pub run: Command,
}

impl Recipe {
    /// `find` gives the name under which a tool is installed.
    pub fn new<Missing>(
        language: SourceLanguage,
        folder: &Path,
        find: impl Fn(&Tool) -> Result<&'static str, Missing>,
    ) -> Result<Self, Missing> {
        let executable = format!("solution{EXE_SUFFIX}");
        let command = |tool: &str, arguments: &str| {
            let mut command = Command::new(tool);
            command.args(arguments.split(' '));
            command
        };
        let compiled = |build| Self { build, run: Command::new(folder.join(&executable)) };
        Ok(match language {
            SourceLanguage::Python => {
                let python = find(&PYTHON)?;
                Self {
                    build: command(python, "-X utf8 dicescope_driver.py --check"),
                    run: command(python, "-X utf8 dicescope_driver.py"),
                }
            }
            SourceLanguage::JavaScript => {
                let node = find(&NODE)?;
                Self {
                    build: command(node, "dicescope_driver.cjs --check"),
                    run: command(node, "dicescope_driver.cjs"),
                }
            }
            SourceLanguage::Java => Self {
                build: command(
                    find(&JAVAC)?,
                    "-J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn \
                     -cp . dicescope_solution.java DicescopeDriver.java",
                ),
                run: command(
                    find(&JAVA)?,
                    "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
                     -cp . DicescopeDriver",
                ),
            },
            // An index past the end of a vector stops the program, and an overflow wraps around.
            SourceLanguage::Cpp => compiled(command(
                find(&CPP)?,
                &format!(
                    "-std=gnu++2a -O1 -fwrapv -Werror=return-type -D_GLIBCXX_ASSERTIONS \
                     -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -idirafter . \
                     -o {executable} dicescope_driver.cpp"
                ),
            )),
            SourceLanguage::Go => compiled(command(
                find(&GO)?,
                &format!("build -o {executable} dicescope_solution.go dicescope_driver.go"),
            )),
        })
    }
}
