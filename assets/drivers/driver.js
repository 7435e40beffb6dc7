// Calls the function in a student's JavaScript file once for each argument, which holds the numbers
// of one case, and adds what it returns to answer.txt.
// `dicescope judge` fills in the two names below. Without a function, the file is run as a program.

const fs = require("fs");
const path = require("path");
const vm = require("vm");

const OWNER = "OWNER_NAME";
const FUNCTION = "FUNCTION_NAME";
const SOURCE = "dicescope_solution.js";
const exit = process.exit;
/** Finds modules from the folder that the file came from. */
const ownRequire = require("module").createRequire(path.join(process.env.DICESCOPE_HOME, SOURCE));

/** The file as a function, which first hands out a way to read its variables. */
function compile() {
  const source = fs
    .readFileSync(SOURCE, "utf8")
    .replace(/^#!/, "//")
    .replace(/^export +(default +)?/gm, "")
    .replace(/^import +(?:\* as +)?(.+?) +from +(["'].+?["'])/gm, "const $1 = require($2)");
  const parameters = ["require", "module", "exports", "dicescopeShare"];
  const body = `dicescopeShare((name) => eval(name));\n${source}`;
  return vm.compileFunction(body, parameters, { filename: SOURCE, lineOffset: -1 });
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Runs the file, and gives a way to find the function. Its own main may fail or exit. */
function load(file) {
  const own = { exports: {} };
  let variable, failure;
  process.exit = () => {
    throw new Error("process.exit was called");
  };
  try {
    file(ownRequire, own, own.exports, (reader) => (variable = reader));
  } catch (error) {
    failure = error;
  }
  return () => {
    const owner = attempt(() => variable(OWNER));
    const holders = [attempt(() => new owner()), owner, own.exports];
    const holder = holders.find((it) => typeof it?.[FUNCTION] === "function");
    const found =
      holder?.[FUNCTION].bind(holder) ?? attempt(() => variable(FUNCTION)) ?? own.exports;
    if (typeof found !== "function") throw failure ?? new Error(`${FUNCTION} is out of reach`);
    return found;
  };
}

function spelled(value) {
  if (typeof value !== "object" || value === null) return String(value);
  const items = Symbol.iterator in value ? Array.from(value) : Object.entries(value);
  return `[${items.map(spelled).join(", ")}]`;
}

const file = compile();
if (process.argv[2] === "--check") {
  exit(0);
} else if (FUNCTION) {
  const cases = process.argv.slice(2);
  const find = load(file);
  for (const numbers of cases) {
    fs.appendFileSync("answer.txt", `${spelled(find()(...numbers.split(" ").map(Number)))}\0`);
  }
  exit(0);
} else {
  // Node would shorten a list of more than 100 entries.
  require("util").inspect.defaultOptions.maxArrayLength = null;
  file(ownRequire, module, exports, () => {});
}
