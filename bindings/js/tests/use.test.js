// The package on its own: what it promises, and what misuse gets.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as yut from "yutnori";
import { playOut, randomSource, times } from "./support.js";

const { Engine, Game, Position, Rules, Sticks } = yut;

test("a turn is thrown and then spent, and positions never change", () => {
  const start = Position.start({ pieces: 2 });
  const held = start.throw("Yut").throw("개");
  assert.deepEqual(
    [held.throwDue, held.turn, held.winner, held.bank],
    [false, "A", null, ["Yut", "Gae"]],
  );
  assert.deepEqual(held.moves().map(String), ["w-2", "w-4"]);
  assert.deepEqual(
    held
      .plans()
      .map(({ after }) => `${after}`)
      .sort(),
    ["w,w/2,4", "w,w/6,w"],
  );
  assert.equal(held.play("w-4").play({ throw: "Gae", origin: 4, destination: 6 }).turn, "B");
  assert.equal(start.throw("Nak").turn, "B");
  assert.equal(`${start}`, "w,w/w,w");
  assert.throws(() => (held.turn = "B"), TypeError);
  assert.throws(() => held.a.push(3), TypeError);
  assert.match(held.svg(), /^<svg .*A holds Yut, Gae.*A: 2 waiting, 0 finished.*<\/svg>$/);
});

test("rule sets are the same object however they are spelt", () => {
  const forced = Rules.parse("family, shortcuts = forced");
  assert.equal(forced, Rules.parse("contest,backdo=on,bank=on"));
  assert.equal(forced, Rules.parse().with({ freeShortcuts: false }));
  assert.equal(forced.name, "family,shortcuts=forced");
  assert.equal(forced.chance("Backdo", 0.5), 1 / 16);
});

test("games and positions survive their text, JSON and another thread", () => {
  const random = randomSource(3);
  for (const [i, rules] of Rules.all.filter((_, index) => index % 59 === 0).entries()) {
    const teams = 2 + (i % 3);
    const game = playOut(new Game({ rules, teams, seed: 2n ** 64n - 1n, flat: 0.7 }), random);
    const again = Game.parse(game.toString());
    assert.deepEqual([again.seed, again.flat, again.events], [game.seed, 0.7, game.events]);
    for (const { before, after } of game.events) {
      assert.ok(Position.from(JSON.parse(JSON.stringify(after))).equals(after));
      assert.ok(Position.from(structuredClone(after)).equals(after));
      assert.equal(Position.parse(`${before}`, { rules }).equals(before), before.turn === "A");
    }
  }
});

test("a game throws its seed's sticks, and an undo changes no luck", () => {
  const game = playOut(new Game({ seed: 4 }), randomSource(1), 30);
  const sticks = new Sticks({ seed: 4 });
  for (const event of game.events) if (!event.move) assert.equal(event.throw, sticks.throw());
  const record = game.toString();
  while (game.undo());
  assert.equal(playOut(game, randomSource(1), 30).toString(), record);
  const backdo = times(200, (i) => sticks.at(i)).find((toss) => toss.throw === "Backdo");
  assert.deepEqual(backdo.flatSides, [true, false, false, false]);
});

test("the best plan starts with the best move", () => {
  const position = Position.parse("3,5,w,w/7,10,w,w;bank=yut,mo,gae");
  const engine = new Engine();
  const plans = engine.plans(position, { count: 3 });
  assert.equal(plans.length, 3);
  assert.deepEqual(plans[0].moves[0], engine.choose(position));
  for (const { moves, after } of plans)
    assert.ok(moves.reduce((now, move) => now.play(move), position).equals(after));
});

test("misuse gets an exception that names the cause", () => {
  const start = Position.start();
  const engine = new Engine();
  for (const [misuse, name, message] of [
    [() => Position.start({ pieces: 5 }), "RangeError", /pieces: found 5/],
    [() => Position.start({ piece: 2 }), "TypeError", /found "piece"/],
    [() => Position.start({ rules: "famly" }), "InputError", /column 1: found "famly"/],
    [() => Position.parse(""), "RangeError", /one position/],
    [() => Position.from({ a: [3], b: [3] }), "IllegalError", /share a square/],
    [() => start.throw("Do\u202e"), "InputError", /Do\\u202e/],
    [() => start.throw("Do").throw("Do"), "IllegalError", /legal moves are w-1/],
    [() => start.play("w-1"), "IllegalError", /a throw is due/],
    [() => engine.choose(start), "IllegalError", /no move is due/],
    [() => engine.choose(start, { level: "human" }), "RangeError", /level/],
    [() => engine.win(Position.start({ pieces: 2 })), "RangeError", /this engine plays 4 pieces/],
    [() => engine.review(new Game({ flat: 0.5 })), "RangeError", /flat/],
    [() => new Game({ seed: -1 }), "RangeError", /seed/],
    [() => yut.check({ pieces: 1, throws: "Do", a: [1, 2] }), "RangeError", /at most 1/],
    [() => yut.dice([1, 6]), "RangeError", /roll: found 6/],
    [
      () =>
        yut.dice(
          times(200, (i) => 1 + (i % 5)),
          { maxMemory: 1000 },
        ),
      "MemoryError",
      /memory/,
    ],
  ])
    assert.throws(misuse, { name, message });
});

test("no option is silently ignored, whether it is unknown or of the wrong type", () => {
  const [position, engine] = [Position.start().throw("Do"), new Engine()];
  const setup = { a: [3], b: [5] };
  const takers = [
    [Position.start, {}, "rules pieces teams"],
    [(how) => Position.parse("3/5", how), {}, "rules"],
    [Position.from, setup, "rules teams a b c d memories turn bank owed"],
    [(how) => new Game(how), {}, "rules pieces teams position seed flat players names"],
    [(how) => new Sticks(how), {}, "rules seed flat"],
    [(how) => new Engine(how), {}, "rules pieces teams flat table estimate progress"],
    [(how) => engine.newGame(how), {}, "seed names"],
    [(how) => engine.match(["random", "random"], how), { games: 1 }, "games seed onGame progress"],
    [(how) => position.playouts(1, how), {}, "seed flat progress"],
    [(how) => position.draw(how), {}, "lang names"],
    [(how) => position.svg(how), {}, "lang names"],
    [(how) => position.describe("w-1", how), {}, "names"],
    [(how) => new Game().draw(how), {}, "lang"],
    [(how) => engine.plans(position, how), {}, "count"],
    [(how) => engine.why(position, how), {}, "move names"],
    [(how) => engine.choose(position, how), {}, "level seed"],
    [(how) => engine.review(new Game(), how), {}, "progress"],
    [(how) => Rules.parse().with(how), {}, "backdo bank freeShortcuts bonusTwice way"],
    [yut.check, { throws: "Do" }, "rules pieces throws a b explain progress maxMemory"],
    [(how) => yut.dice("1", how), { plan: [1] }, "pieces plan progress maxMemory"],
    [(how) => [...yut.readCases("1\n1 1 1 0\nDo\n1\n", how)], {}, "rules"],
    [(how) => yut.readThrows("Do", how), {}, "rules forgotten"],
    [(how) => yut.readSquares("1", how), {}, "pieces"],
    [(how) => yut.readPlan("1", how), {}, "pieces rolls"],
  ];
  const refused = (error) => error instanceof TypeError || error instanceof RangeError;
  for (const [take, sound, keys] of takers) {
    take(sound);
    for (const how of [{ ...sound, typo: 1 }, new Map([["pieces", 2]]), [], 2, null])
      assert.throws(() => take(how), TypeError, `${take}`);
    for (const key of keys.split(" "))
      for (const value of [{ backdo: false }, null, NaN])
        assert.throws(() => take({ ...sound, [key]: value }), refused, `${take}: ${key}: ${value}`);
  }
  const altered = { ...Rules.parse("family"), backdo: false };
  assert.throws(() => Position.from({ ...setup, rules: altered }), /rules\.backdo/);
  assert.throws(() => new Game({ players: ["easy", "easy", "easy"] }), refused);
});

test("no argument of any kind harms the module", () => {
  const junk = [
    undefined,
    null,
    NaN,
    -1,
    1e99,
    2n ** 70n,
    "",
    "\ud800",
    {},
    [],
    [[]],
    [1e9],
    Symbol(),
    () => 0,
  ];
  const [position, engine] = [Position.start().throw("Do"), new Engine()];
  const methods = [position, engine, new Game(), new Sticks(), Rules.parse()].flatMap((object) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(object)).map(
      (name) =>
        (...values) =>
          object[name](...values),
    ),
  );
  const keys = ["rules", "pieces", "seed", "flat", "table", "position", "players", "count", "plan"];
  const given = [...junk, ...keys.flatMap((key) => junk.map((value) => ({ [key]: value })))];
  const makers = [Engine, Game, Sticks].map((Kind) => (how) => new Kind(how));
  for (const call of [
    ...methods,
    ...makers,
    Position.start,
    Position.from,
    Game.parse,
    yut.check,
    yut.dice,
  ])
    for (const values of given.flatMap((value) => [[value], [position, value], [[1], value]]))
      try {
        call(...values);
      } catch (error) {
        assert.ok(
          [TypeError, RangeError, yut.YutError].some((Kind) => error instanceof Kind),
          error.stack,
        );
      }
  assert.equal(yut.dice("1 2 3 4 1 2 3 4 1 2").score, 190);
  assert.equal(`${engine.choose(position)}`, "w-1");
});

test("progress may use the package, and cancels by throwing", () => {
  const stop = new Error("enough");
  const progress = ({ stage }) => {
    assert.equal(yut.check({ throws: "Do", a: [1] }).possible, true);
    assert.ok(stage.en && stage.ko);
    throw stop;
  };
  assert.throws(() => new Engine({ pieces: 2, progress }), stop);
  assert.throws(
    () =>
      yut.dice(
        times(40, (i) => 1 + (i % 3)),
        { progress },
      ),
    stop,
  );
});

test("many positions leave WebAssembly's memory as it was", async () => {
  const { Instance } = await import("../dist/instance.js");
  const { call } = Instance.prototype;
  const sizes = new Set();
  Instance.prototype.call = function (...values) {
    sizes.add(this.memory.length);
    return call.apply(this, values);
  };
  // The memory grows by 64 kB at a time, so even a few bytes a call would show.
  const play = () => {
    const random = randomSource(1);
    let position = Position.start();
    for (let i = 0; i < 20_000; i++) {
      const moves = position.moves();
      if (position.winner) position = Position.parse("w,w/w,w");
      else if (moves.length) position = position.play(`${moves[random(moves.length)]}`);
      else position = position.throw(position.rules.throws[random(6)]);
    }
  };
  play();
  sizes.clear();
  play();
  Instance.prototype.call = call;
  assert.equal(sizes.size, 1);
});
