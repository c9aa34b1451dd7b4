/** A small picture for each house rule. The rules themselves say where its arrows go. */
import type { VNode } from "preact";
import { type Move, type Place, Position, type Rules, type Throw } from "yutnori/core";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { t, throwName } from "../words";
import { Sticks, sticksFor } from "./sticks";

interface Example {
  /** A's piece and B's, what A throws, and the top left of the part of the board to show. */
  a: Place;
  b?: Place;
  thrown: Throw;
  corner: [number, number];
}

const SIDE = 76;
const HOME_CORNER: [number, number] = [64, 64];
/** The way that the piece on the centre came, where the rules let it remember. */
const MEMORY = { square: 22, cameFrom: 26 };

const EXAMPLES: Partial<Record<string, Example>> = {
  shortcuts: { a: 5, thrown: "Gae", corner: [60, -16] },
  bonus: { a: 1, b: 5, thrown: "Yut", corner: [60, -16] },
  way: { a: MEMORY.square, thrown: "Backdo", corner: [14, 14] },
  one: { a: 1, thrown: "Backdo", corner: HOME_CORNER },
  empty: { a: "w", thrown: "Backdo", corner: HOME_CORNER },
  finish: { a: 18, thrown: "Gae", corner: [60, 64] },
};

const THROWS: Partial<Record<string, Throw>> = { backdo: "Backdo", bank: "Mo", nak: "Nak" };

function positionOf(rules: Rules, { a, b = "w", thrown }: Example): Position {
  const remembers = rules.memories.some(({ square }) => square === a && a === MEMORY.square);
  const memories = remembers ? { [MEMORY.square]: MEMORY.cameFrom } : {};
  const owed = Number(!rules.bank && thrown === "Yut");
  return Position.from({ rules, a: [a], b: [b], memories, bank: [thrown], owed });
}

function outcome({ carried, destination, throw: thrown }: Move): string {
  if (!carried) return t("move.lost");
  if (typeof destination === "number") return throwName(thrown);
  return destination === "f" ? t("move.home") : t("board.waiting");
}

function OnBoard({ rules, example }: { rules: Rules; example: Example }): VNode {
  const position = positionOf(rules, example);
  const moves = position.moves();
  const [x, y] = example.corner;
  const tags = moves.map((move) => ({
    place: typeof move.destination === "number" ? move.destination : 0,
    text: outcome(move),
  }));
  return (
    <Board
      scene={{ ...gameScene(position), memories: [] }}
      crop={{ x, y, width: SIDE, height: SIDE }}
      arrows={moves.filter(({ carried }) => carried).map((move) => ({ move, kind: "advised" }))}
      tags={tags}
    />
  );
}

/** `about` is the name of a key. */
export function RulePicture({ rules, about }: { rules: Rules; about: string }): VNode {
  const example = EXAMPLES[about];
  const thrown = THROWS[about];
  return (
    <div class="rule-picture" aria-hidden="true">
      {example && <OnBoard rules={rules} example={example} />}
      {thrown && <Sticks flatSides={sticksFor(thrown)} rules={rules} />}
    </div>
  );
}
