/** What the recent games show of their players: the loss a decision, and the mistakes. */
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "yutnori/core";
import { isHuman, movesOf } from "../games/seats";
import { allGames, gameOf, type Stored } from "../games/shelf";
import type { Report } from "../review/decisions";
import { loadJson, save } from "../store";
import { estimator } from "../work/desks";
import { useJob } from "../work/job";

const RECENT_GAMES = 12;

/** What storage holds under `study.ID`, since a review takes a second or more. */
interface Study {
  revision: number;
  /** The decisions of the teams that people played, and what they cost in all. */
  decisions: number;
  loss: number;
  /** The numbers of their mistakes and blunders, among the game's moves. */
  mistakes: number[];
}

export type Studied = Study & { stored: Stored };

function studyOf({ id, revision }: Stored): Study | undefined {
  const study = loadJson<Study | undefined>(`study.${id}`, undefined);
  return study?.revision === revision ? study : undefined;
}

function keepStudy({ id, revision }: Stored, game: Game, report: Report): void {
  const decided = report.moves
    .map((move, i) => ({ ...move, number: i + 1 }))
    .filter(({ team, choices }) => choices > 1 && isHuman(game, team));
  const mistakes = decided.filter(({ grade }) => grade === "mistake" || grade === "blunder");
  const study: Study = {
    revision,
    decisions: decided.length,
    loss: decided.reduce((sum, { cost }) => sum + cost, 0),
    mistakes: mistakes.map(({ number }) => number),
  };
  save(`study.${id}`, JSON.stringify(study));
}

function recentGames(): Stored[] {
  const recent = [];
  for (const stored of allGames()) {
    if (movesOf(gameOf(stored)?.events ?? []).length) recent.push(stored);
    if (recent.length === RECENT_GAMES) break;
  }
  return recent;
}

/** The recent games in which people decided anything, the latest first. It reviews any that are
 * new, one at a time, so the list may grow. */
export function useStudies(): Studied[] {
  const recent = recentGames();
  const next = recent.find((stored) => !studyOf(stored));
  const { result } = useJob(estimator, "review", next && [next.record]);
  useLayoutEffect(() => {
    const game = next && gameOf(next);
    if (game && result) keepStudy(next, game, result);
  }, [result, next?.id]);
  return recent.flatMap((stored) => {
    const study = studyOf(stored);
    return study?.decisions ? { ...study, stored } : [];
  });
}
