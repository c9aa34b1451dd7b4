// House rules, memories, more teams, typed records and matches.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Engine, Game, Position, Rules } from "yutnori";
import { playOut, randomSource, ROOT, times, yut, yutJson } from "./support.js";

const rounded = (chance) => Math.round(chance * 1e6) / 1e6;

test("every rule set can be reached by its name, its choices and the table of keys", () => {
  assert.equal(new Set(Rules.all).size, 1184);
  const contest = Rules.parse("contest");
  for (const rules of Rules.all) {
    assert.equal(Rules.parse(` ${rules.name}`), rules);
    assert.equal(contest.with(rules.choices), rules);
  }
  for (const { name, question, values } of Rules.keys) {
    assert.ok(question.en && question.ko);
    for (const value of values) {
      assert.equal(Rules.parse().with({ [name]: value.name }).choices[name], value.name);
      assert.ok(value.description.en && value.description.ko);
    }
  }
  assert.equal(Rules.parse().with({ way: "remembered", empty: "held" }).name, "common");
  assert.throws(() => contest.with({ way: "fixed" }), /way=fixed cannot hold in contest/);
  assert.throws(() => contest.with({ shortcuts: "free", freeShortcuts: false }), RangeError);
  assert.throws(() => contest.with({ finish: "exact" }), /one of pass, reach/);
});

test("a rule set gives destinations and routes", () => {
  const rules = Rules.parse("family,one=waiting");
  assert.deepEqual(rules.destinations(5, "Gae"), [21, 7]);
  assert.deepEqual(rules.destinations(1, "Backdo"), ["w"]);
  assert.deepEqual(rules.route({ throw: "Gul", origin: 22, destination: 0 }), [27, 28, 0]);
});

test("a piece remembers its way in a position, a copy, a sentence and a drawing", () => {
  const before = Position.parse("25,w/3,w;bank=gae", { rules: "common" });
  assert.equal(before.move("25-22").cameFrom, 26);
  assert.match(before.move("25-22").description.en, /back-do would take it to 26/);
  const after = before.play("25-22").throw("Nak");
  assert.deepEqual([after.a, after.memories, `${after}`], [[22, "w"], { 22: 26 }, "22@26,w/3,w"]);
  assert.deepEqual(after.throw("Backdo").moves().map(String), ["22-26"]);
  assert.match(after.draw(), /Backdo from 22 goes to 26/);
  assert.match(after.svg({ lang: "ko" }), /22번 칸 말은 빽도면 26번 칸으로/);
  const forgetful = Position.from({ ...after, memories: {} });
  assert.deepEqual(forgetful.throw("Backdo").moves().map(String).sort(), ["22-21", "22-26"]);
  for (const change of [{ rules: "family" }, { a: [4, "w"] }, { memories: { 22: 14 } }])
    assert.throws(() => Position.from({ ...after, ...change }), /a memory/);
});

test("a move is read in every form that a record has", () => {
  const position = Position.parse("28,w/w,w;bank=yut,gae");
  for (const typed of ["w-4", "w->4", "w-4/윷", "새 말→4", " W - 4 "])
    assert.equal(position.notation(typed), "w-4");
  assert.equal(position.move("28→나기/개").throw, "Gae");
  assert.throws(() => position.move("w-3"), { name: "IllegalError", message: /legal moves are/ });
});

test("a record keeps what was typed, and goes on with its names", () => {
  const typed = "# 설날\n규칙: 일반 규칙\n이름: 엄마, 아빠\n1. 엄마: 윷 개 w-4-6  # 좋다\n";
  const game = Game.parse(typed);
  assert.deepEqual(
    [game.names, game.position.a],
    [
      ["엄마", "아빠"],
      [6, "w", "w", "w"],
    ],
  );
  assert.equal(game.toString(), typed);
  assert.equal(game.enter("Gul w-3").length, 2);
  assert.throws(() => game.enter("Do w-2"), { name: "InputError" });
  assert.equal(game.events.length, 6);
  assert.ok(game.toString().startsWith(typed));
  assert.deepEqual(Game.parse(game.toString()).events, game.events);
  assert.match(game.draw(), /B \(아빠\): 3 waiting/);
  assert.deepEqual(Game.parse(`${new Game({ names: ["Mum", "Dad"] })}`).names, ["Mum", "Dad"]);
  for (const names of [["Mum"], ["Mum, Dad", ""], ["Mum", "Dad # 1"]])
    assert.throws(() => new Game({ names }), RangeError);
});

test("the last toss shows the seed's sticks, and Nak uses none", () => {
  const [plain, voided] = times(2, () => new Game({ seed: 4 }));
  voided.throw("Nak");
  assert.equal(voided.lastToss, null);
  assert.equal(voided.throw(), plain.throw());
  assert.deepEqual(voided.lastToss, plain.lastToss);
  assert.equal(plain.lastToss.throw, plain.events[0].throw);
});

test("three and four teams get the program's chances and review", () => {
  for (const teams of [3, 4]) {
    const engine = new Engine({ rules: "common", pieces: 2, teams });
    const game = playOut(engine.newGame({ seed: teams }), randomSource(1), 26);
    const { position } = game;
    const letters = times(teams, (i) => "ABCD"[i]);
    const fromMover = letters.map((_, i) => letters[(letters.indexOf(position.turn) + i) % teams]);
    const [told] = yutJson(["odds", "--rules=common", `${position}`]);
    const wins = engine.wins(position);
    assert.deepEqual([engine.exact, Object.keys(wins)], [false, letters]);
    assert.deepEqual(
      fromMover.map((team) => rounded(wins[team])),
      told.wins,
    );
    const review = engine.review(game);
    assert.deepEqual(
      letters.map((team) => [team, rounded(review[team].received)]),
      yutJson(["review"], `${game}`).map(({ team, received }) => [team, received]),
    );
    assert.throws(() => engine.win(Position.start({ rules: "common", pieces: 2 })), /2 teams/);
  }
});

test("a move's replies average to its chance, and say what each throw could capture", () => {
  const engine = new Engine({ rules: "common", teams: 3 });
  const position = Position.parse("7,7,w,w/6,w,w,w/w,w,w,w;bank=gae", { rules: "common" });
  for (const { move, win } of engine.rank(position)) {
    const mean = engine.replies(position, move).reduce((sum, one) => sum + one.chance * one.win, 0);
    assert.ok(Math.abs(mean - win) < 1e-6, `${move}`);
  }
  const threats = engine.replies(position, "7-9").filter(({ captures }) => captures);
  assert.deepEqual(
    threats.map((reply) => [reply.throw, reply.captures]),
    [["Gul", 2]],
  );
});

test("the reason for a move is the program's, and can use names and another move", () => {
  const engine = new Engine({ rules: "common", pieces: 4 });
  const position = Position.parse("7,7,9,w/6,w,w,w;bank=gae", { rules: "common" });
  const worst = engine.rank(position).at(-1).move;
  const why = engine.why(position, { move: worst, names: ["Mum", "Dad"] });
  assert.deepEqual([why.best.moves[0], why.other.moves[0]], [engine.choose(position), worst]);
  assert.deepEqual(why.other.replies, engine.replies(position, worst));
  assert.match(why.description.en, /Dad/);
  const { en } = engine.why(position).description;
  const { stdout } = yut(["odds", "--rules=common", "--explain", `${position}`]);
  assert.ok(en && stdout.replace(/\s+/g, " ").includes(en), stdout);
  const forced = engine.why(Position.start({ rules: "common" }).throw("Do"));
  assert.deepEqual([forced.kind, forced.description.en, forced.best], ["nothing", "", null]);
});

test("play-outs count every team's wins, and repeat with a seed", () => {
  const position = Position.parse("w/w/28");
  const wins = position.playouts(500, { seed: 1 });
  assert.deepEqual(position.playouts(500, { seed: 1 }), wins);
  assert.equal(wins.A + wins.B + wins.C, 500);
  assert.ok(wins.C > 300);
});

test("a match of levels has the program's standings", () => {
  const { players } = new Engine({ pieces: 1 }).match(["random", "best"], { games: 30, seed: 3 });
  const words = ["match", "--rules=family", "--pieces=1", "--games=30", "--seed=3"];
  const [theirs] = yutJson([...words, "random", "best"]);
  assert.deepEqual(
    players.map(({ name, wins, adjusted, worst }) => [
      name,
      wins,
      rounded(adjusted),
      `${worst[0]?.position}`,
    ]),
    theirs.players.map(({ name, wins, adjusted, worst }) => [
      name,
      wins,
      adjusted,
      `${worst[0]?.position}`,
    ]),
  );
});

test("in a match each bot moves only for its own seat, and may use the engine or stop", () => {
  const engine = new Engine({ pieces: 2, teams: 3 });
  const games = [];
  const seated = (seat, choose) => (position) => {
    assert.equal("ABC".indexOf(position.turn), (seat + 3 * 4 - games.length) % 3);
    return choose(position);
  };
  const perfect = seated(0, (position) => engine.choose(position));
  const first = seated(2, (position) => `${position.moves()[0]}`);
  const how = { games: 4, seed: 1, onGame: (game) => games.push(game) };
  const { players } = engine.match([perfect, "easy", first], how);
  assert.equal(games.filter((game) => game.position.winner).length, 4);
  assert.deepEqual([players[0].givenAway, players[2].givenAway > 0], [0, true]);
  assert.throws(() => engine.match([() => "0-1", "easy", "easy"]), { name: "IllegalError" });
  assert.throws(() => engine.match(["easy", "easy"]), /each of 3 teams/);
});

test("a loop that never pauses does not keep the memory of its games", () => {
  const script = `import { Game } from "yutnori";
    const record = "#" + "x".repeat(1e5);
    for (let i = 0; i < 6000; i++) Game.parse(record);
    console.log(process.memoryUsage().rss);`;
  const options = { cwd: `${ROOT}/bindings/js`, encoding: "utf8" };
  const used = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.ok(Number(used) < 350e6, `600 MB of games left ${used} bytes in use`);
});
