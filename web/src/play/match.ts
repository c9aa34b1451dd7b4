/** The game in the link, as the engine sees it, and the ways to take it further. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game, Move } from "../engine/calls";
import { type Job, useJob } from "../engine/job";
import type { ViewProps } from "../link";
import {
  type GameRecord,
  illegality,
  nextToss,
  randomSeed,
  readRecord,
  recordFields,
  undone,
  YOU,
} from "./record";

/** Long enough to watch a piece move, or the sticks fall. */
const MS_ENGINE_PAUSE = 1100;

export interface Match {
  record: GameRecord;
  game: Game;
  realSticks: boolean;
  hinted: boolean;
  /** While the worker catches up, the last game stays on the screen but takes no input. */
  busy: boolean;
  addThrow: (thrown: number) => void;
  addMove: (move: Move) => void;
  hint: () => void;
  undo?: () => void;
}

/** After a pause the engine throws, unless you throw for it; after another it moves. */
function useEngineTurn(match: Match | undefined): void {
  useLayoutEffect(() => {
    if (!match || match.busy || match.game.mover === YOU || match.game.winner !== undefined) return;
    const best = match.game.choices[0];
    if (!best && match.realSticks) return;
    const act = () =>
      best ? match.addMove(best.move) : match.addThrow(nextToss(match.record).thrown);
    const timer = setTimeout(act, MS_ENGINE_PAUSE);
    return () => clearTimeout(timer);
  }, [match?.game, match?.busy, match?.realSticks, match?.record.seed]);
}

export function useMatch({ fields, edit, visit }: ViewProps): {
  record: GameRecord;
  job: Job<Game>;
  problem?: string;
  match?: Match;
} {
  const record = readRecord(fields, useMemo(randomSeed, [visit]));
  const readable = !record.problem && !record.pieces.problem;
  const places = record.moves.flatMap(({ from, to }) => [from, to]);
  const job = useJob("play", readable ? [record.pieces.value, record.throws, places] : undefined);
  const problem = record.problem ?? (job.result && illegality(record, job.result));
  const [hintedAt, setHintedAt] = useState<Game>();

  const shown = useRef<{ record: GameRecord; game: Game }>();
  if (job.result) shown.current = { record, game: job.result };
  if (!readable || problem || job.failure) shown.current = undefined;

  const realSticks = fields.sticks === "real";
  const save = (next: GameRecord) => job.running || edit(recordFields(next));
  const earlier = shown.current && undone(shown.current.record, shown.current.game, realSticks);
  const match: Match | undefined = shown.current && {
    ...shown.current,
    realSticks,
    busy: job.running,
    hinted: hintedAt === shown.current.game,
    addThrow: (thrown) => save({ ...record, throws: [...record.throws, thrown] }),
    addMove: (move) => save({ ...record, moves: [...record.moves, move] }),
    hint: () => setHintedAt(job.result),
    undo: earlier && (() => save(earlier)),
  };
  useEngineTurn(match);
  return { record, job, problem, match };
}
