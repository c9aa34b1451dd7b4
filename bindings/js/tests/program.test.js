// The package against the yut program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, dice, Engine, Game, InputError, Position, readCases } from "yutnori";
import { playOut, randomSource, scratch, times, yut, yutJson } from "./support.js";

const random = randomSource(17);

/** As the program writes a chance. */
const rounded = (chance) => Math.round(chance * 1e6) / 1e6;

function samePlay(engine, game, options) {
  const positions = game.events.map(({ before }) => before).filter((_, i) => i % 5 === 1);
  const reports = yutJson(["odds", "--rules", engine.rules.name, ...options], positions.join("\n"));
  positions.forEach((position, i) => {
    const moves = engine.rank(position).map(({ move, win }) => ({
      throw: move.throw,
      from: move.origin,
      to: move.destination,
      carried: move.carried,
      captured: move.captured,
      next: move.next,
      after: position.play(move).toString(),
      win: rounded(win),
    }));
    const keys = Object.keys(moves[0] ?? {});
    const theirs = reports[i].moves?.map((move) =>
      Object.fromEntries(keys.map((key) => [key, move[key]])),
    );
    assert.deepEqual(moves, theirs ?? [], String(position));
    assert.equal(rounded(engine.win(position)), reports[i].win, String(position));
    assert.equal(engine.exact, reports[i].exact);
  });
}

test("the estimates and moves are exactly the program's", () => {
  ["contest", "common", "family,bank=off,bonus=twice,one=waiting"].forEach((rules, seed) => {
    const engine = new Engine({ rules, pieces: 3 + (seed % 2) });
    samePlay(engine, playOut(engine.newGame({ seed }), random, 45), ["--estimate"]);
  });
});

test("a game solved here, or a table of the program's, gives its exact chances", (context) => {
  for (const [rules, pieces] of [
    ["common,one=returns", 1],
    ["contest", 2],
  ]) {
    const file = join(scratch(context), "table");
    assert.equal(yut(["solve", "--rules", rules, `--pieces=${pieces}`, "-o", file]).status, 0);
    for (const engine of [new Engine({ rules, pieces }), new Engine({ table: readFileSync(file) })])
      samePlay(engine, playOut(engine.newGame({ seed: 5 }), random), ["--table", file]);
    const cut = readFileSync(file).subarray(0, 100);
    assert.throws(() => new Engine({ table: cut }), { name: "TableError" });
  }
});

test("a record gets the program's review", () => {
  const engine = new Engine();
  const game = playOut(engine.newGame({ seed: 2 }), random, 70);
  const review = engine.review(game);
  for (const theirs of yutJson(["review", "--estimate"], game.toString())) {
    const { start, luck, givenAway, received, end, decisions, perDecision, costly } =
      review[theirs.team];
    const figures = [givenAway, perDecision, luck].map(rounded);
    assert.deepEqual(
      [decisions, ...figures],
      [theirs.decisions, theirs.given_away, theirs.per_decision, theirs.luck],
    );
    assert.ok(Math.abs(start + luck - givenAway + received - end) < 1e-9);
    const { before, move } = game.events[costly[0].index];
    assert.equal(engine.loss(before, move), costly[0].cost);
  }
});

test("a seed gives the program's throws, and its levels' moves", (context) => {
  const file = join(scratch(context), "game");
  const players = ["easy", "hard"];
  const options = ["--rules=family", "--pieces=1", "--seed=9", "--a=easy", "--b=hard"];
  assert.equal(yut(["play", ...options, "--save", file]).status, 0);
  const engine = new Engine({ pieces: 1 });
  const game = new Game({ pieces: 1, seed: 9, players });
  while (!game.position.winner) {
    const { position } = game;
    if (position.throwDue) game.throw();
    else game.play(engine.choose(position, { level: players[+(position.turn === "B")], seed: 9 }));
  }
  assert.equal(game.toString(), readFileSync(file, "utf8"));
});

test("board checks get the program's answers, games and nearest boards", () => {
  for (const rules of ["contest", "common"]) {
    const lines = times(30, (seed) => {
      const game = playOut(new Game({ rules, pieces: 2, seed }), random, 12);
      while (game.position.moves().length) playOut(game, random, 1);
      const throws = game.events.filter(({ move }) => !move).map((event) => event.throw);
      const [a, b] = [game.position.a, game.position.b].map((team) =>
        team.filter(Number.isInteger),
      );
      throws[random(throws.length)] = seed % 2 ? "Do" : "?";
      return [[2, throws.length, a.length, b.length], throws, a, b].map((line) => line.join(" "));
    });
    const file = `${[lines.length, ...lines.flat()].join("\n")}\n`;
    const theirs = yutJson(["check", "--rules", rules, "--threads=1"], file);
    const ours = [...readCases(file, { rules })].map((question) => check(question));
    assert.ok(ours.some(({ possible }) => possible) && ours.some(({ possible }) => !possible));
    ours.forEach(({ possible, throws, moves, nearest }, i) => {
      assert.equal(possible, theirs[i].possible);
      assert.deepEqual(throws, theirs[i].throws ?? []);
      assert.deepEqual(
        moves.map((move) => move.destination),
        theirs[i].moves?.map(({ to }) => to) ?? [],
      );
      const boards = (list = []) => list.map(({ a, b }) => [a, b]);
      assert.deepEqual(boards(nearest), boards(theirs[i].nearest));
    });
  }
});

test("dice get the program's scores, and their best plans earn them", () => {
  const cases = times(50, () => times(10, () => 1 + random(5)));
  const scores = yut(["dice"], cases.map((rolls) => rolls.join(" ")).join("\n")).stdout;
  const plays = cases.map((rolls) => dice(rolls));
  assert.deepEqual(
    plays.map(({ score }) => score),
    scores.trim().split("\n").map(Number),
  );
  plays.forEach((play, i) =>
    assert.deepEqual(dice(cases[i], { plan: play.moves.map(({ piece }) => piece) }), play),
  );
});

test("bad text has the program's place and cause, in both languages", () => {
  for (const [words, text, read] of [
    [["review"], "rules: family\nA: Gae w-3\n", Game.parse],
    [["odds", "--rules=family"], "\n3,w/5,x\n", Position.parse],
    [["check"], "1\n1 1 0 0\n빽도\n", (file) => [...readCases(file, { rules: "contest" })]],
  ])
    assert.throws(
      () => read(text),
      (error) => {
        assert.ok(error instanceof InputError);
        assert.ok(yut(words, text).stderr.includes(error.message), error.message);
        return yut([...words, "--lang=ko"], text).stderr.includes(error.description.ko);
      },
    );
});
