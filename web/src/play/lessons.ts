/** The guided game: which rule to teach now. Each is taught once, when it first comes up. */
import type { Game, GameEvent, Move, Position } from "yutnori/core";
import { throwsAgain } from "../effects/toss";
import { isHuman } from "../games/seats";
import { JUNCTIONS } from "../learn/themes";
import { ruleInWords } from "../parts/rules";
import { t } from "../words";

/** A moment at which a person is to act, with the events since one last did. */
interface Occasion {
  position: Position;
  since: GameEvent[];
}

type Test = (occasion: Occasion) => boolean;

const canMove =
  (fits: (move: Move, position: Position) => unknown): Test =>
  ({ position }) =>
    position.moves().some((move) => fits(move, position));

const justNow =
  (fits: (event: GameEvent) => unknown): Test =>
  ({ position, since }) =>
    since.slice(-1).some((event) => event.team === position.turn && fits(event));

const isBackdo = ({ throw: thrown, origin }: Move) => thrown === "Backdo" && origin !== "w";

/** The most pressing first: each lesson, when it applies, and the house rule that it goes with. */
const LESSONS = [
  ["goal", ({ position }) => position.throwDue],
  ["captured", ({ position, since }) => since.some(({ move }) => move?.victim === position.turn)],
  ["bonus", justNow(({ move }) => move?.captured && move.next === "throw")],
  ["again", justNow((event) => !event.move && throwsAgain(event.throw)), "bank"],
  ["empty", canMove((move) => move.throw === "Backdo" && move.origin === "w"), "empty"],
  ["enter", canMove(({ origin }) => origin === "w")],
  ["one", canMove((move) => isBackdo(move) && move.origin === 1), "one"],
  ["way", canMove((move, { memories }) => isBackdo(move) && move.origin in memories), "way"],
  ["backdo", canMove(isBackdo)],
  ["capture", canMove(({ captured }) => captured)],
  ["stack", canMove(({ joined, destination }) => joined && typeof destination === "number")],
  ["shortcut", canMove((move) => JUNCTIONS.has(move.origin) && !isBackdo(move)), "shortcuts"],
  ["corner", canMove(({ destination }) => JUNCTIONS.has(destination))],
  ["finish", canMove(({ destination }) => destination === "f" || destination === 0), "finish"],
  ["order", ({ position }) => !position.throwDue && new Set(position.bank).size > 1],
  ["choice", ({ position }) => position.moves().length > 1],
] as const satisfies (readonly [string, Test, string?])[];

type Lesson = (typeof LESSONS)[number];

/** It follows from the game alone, so that Undo and reloads show the same lesson again. */
export function lessonNow(game: Game): string | undefined {
  const taught = new Set<Lesson>();
  let since: GameEvent[] = [];
  let lesson: Lesson | undefined;
  for (const event of [undefined, ...game.events]) {
    const position = event?.after ?? game.start;
    if (event) since.push(event);
    lesson = undefined;
    if (position.winner || !isHuman(game, position.turn)) continue;
    lesson = LESSONS.find((each) => !taught.has(each) && each[1]({ position, since }));
    if (lesson) taught.add(lesson);
    since = [];
  }
  if (!lesson) return undefined;
  const [name, , rule] = lesson;
  return `${t(`lesson.${name}`)} ${rule ? ruleInWords(game.start.rules, rule) : ""}`.trim();
}
