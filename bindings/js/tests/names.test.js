// The JavaScript and Python packages have the same names, but for the differences listed here.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { ROOT } from "./support.js";

const ONLY_IN_PYTHON = {
  "files, which a browser lacks": "solve tablePath Game.load Game.save InputError.source",
  "NumPy's arrays": "WAITING FINISHED diceMany Engine.winMany",
  "an Error's cause means another thing, so this is `description`": "InputError.cause",
};

const ONLY_IN_JAVASCRIPT = {
  "Python has its own way to say these": `
    VERSION MemoryError Position.equals Position.from Rules.name Rules.parse Rules.with
    Review.A Review.B Review.C Review.D`,
  "types that Python writes as str, int or dict": `
    ByTeam LoggedThrow Memories MoveKey Player Progress Question RuleChanges RuleChoice RulesName
    Seed Setup Throw ThrowSpelling Words`,
  "for a screen, which reads what is typed and draws for itself": `
    BOARD DICE_BOARD DiceSquare Line Point LIMITS throwName visible
    Case readCases readPlan readRolls readSquares readThrows
    Memory RuleKey RuleValue Rules.keys Rules.memories Rules.nak Game.lastToss
    Board.description DiceMove.description InputError.description Verdict.description
    DiceMove.route DicePlay.complete DicePlay.fault DicePlay.rolls`,
  "Python asks the position or the rules for these": "Move.description Move.notation Move.route",
};

/** Each public name, and each class's members as "Class.member", in JavaScript's case. */
function pythonNames() {
  const script = join(ROOT, "bindings/js/tests/python_names.py");
  const source = join(ROOT, "bindings/python/yutnori");
  const listed = execFileSync("python3", [script, source], { encoding: "utf8" });
  return listed
    .replace(/_([a-z])/g, (_, letter) => letter.toUpperCase())
    .trim()
    .split("\n");
}

function javaScriptNames() {
  const entry = join(ROOT, "bindings/js/dist/index.d.ts");
  const program = ts.createProgram([entry], {
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es5.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
  const isOwn = ({ declarations }) => declarations?.[0].getSourceFile().fileName.includes("/dist/");
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const { name, flags } = exported;
    const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))) return name;
    const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
    const all = [...members, ...(symbol.exports?.values() ?? [])].filter(isOwn);
    return [name, ...all.map((member) => `${name}.${member.name}`)];
  });
}

/** A class that the other package lacks counts once, and not for each member. */
function missingFrom(other, names) {
  const owner = (name) => name.split(".")[0];
  const missing = names.filter((name) => !other.includes(name));
  return [...new Set(missing.map((name) => (other.includes(owner(name)) ? name : owner(name))))];
}

const listed = (groups) => Object.values(groups).join(" ").trim().split(/\s+/).sort();

test("both packages have the same names", () => {
  const python = pythonNames();
  // Python has keyword arguments for options, and its own ways to turn a value into text.
  const javaScript = javaScriptNames().filter(
    (name) => !/Options|#|Error\.name|\.to(String|JSON)/.test(name),
  );
  assert.deepEqual(missingFrom(javaScript, python).sort(), listed(ONLY_IN_PYTHON));
  assert.deepEqual(missingFrom(python, javaScript).sort(), listed(ONLY_IN_JAVASCRIPT));
});
