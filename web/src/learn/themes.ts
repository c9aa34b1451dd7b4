/** What a decision is about, and the search for positions to practise on. */
import type { Engine } from "yutnori";
import { BOARD, type Move, type Position, type Rules } from "yutnori/core";

export const THEMES = ["capturing", "stacking", "shortcuts", "bank", "backdo"] as const;
export type Theme = (typeof THEMES)[number];

/** How much better than every other a move must be, to be clearly the best. */
const CLEAR_LEAD = 0.02;
const MOST_GAMES = 200;

/** The squares that a shortcut starts from. */
export const JUNCTIONS = new Set<unknown>(
  BOARD.lines.filter(({ shortcut }) => shortcut).map(({ origin }) => origin),
);

export function themesUnder(rules: Rules): Theme[] {
  return THEMES.filter((theme) => (theme === "bank" || theme === "backdo" ? rules[theme] : true));
}

/** What sets the best move apart from its rival, the rarest theme first. */
export function themeOf({ bank }: Position, best: Move, rival: Move): Theme | undefined {
  const differ = (has: (move: Move) => unknown) => Boolean(has(best)) !== Boolean(has(rival));
  const forks = best.origin === rival.origin && JUNCTIONS.has(best.origin);
  if (bank.includes("Backdo")) return "backdo";
  if (new Set(bank).size > 1) return "bank";
  if (differ(({ captured }) => captured)) return "capturing";
  if (differ(({ joined, destination }) => joined && typeof destination === "number"))
    return "stacking";
  return forks || differ(({ destination }) => JUNCTIONS.has(destination)) ? "shortcuts" : undefined;
}

/** The decisions of one seeded game that have a clearly best move and a theme. */
function clearDecisions(engine: Engine, seed: number): { position: Position; theme: Theme }[] {
  const game = engine.newGame({ seed });
  const found = [];
  for (let { position } = game; !position.winner; position = game.position) {
    if (position.throwDue) {
      game.throw();
      continue;
    }
    const [best, rival] = engine.rank(position);
    const isClear = best && rival && best.win < 1 && best.win - rival.win >= CLEAR_LEAD;
    const theme = isClear && themeOf(position, best.move, rival.move);
    if (theme) found.push({ position, theme });
    game.play(engine.choose(position, { level: "hard", seed }));
  }
  return found;
}

/** Picks the theme first, so that the rare ones get their turn. */
export function findExercise(
  engine: Engine,
  wanted: Theme | undefined,
  seed: number,
): { position: Position; theme: Theme } | undefined {
  const themes = themesUnder(engine.rules);
  const theme = wanted ?? themes[seed % themes.length];
  for (let games = 0; games < MOST_GAMES; games++) {
    const decisions = clearDecisions(engine, seed * MOST_GAMES + games);
    const fitting = decisions.filter((decision) => decision.theme === theme);
    if (fitting.length) return fitting[Math.floor(seed / themes.length) % fitting.length];
  }
  return undefined;
}
