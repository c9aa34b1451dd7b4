/** The game in the link, and the ways to take it further. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game, Level, Position, Team, Throw } from "yutnori/core";
import type { ViewProps } from "../link";
import { spoken } from "../words";
import { engine } from "../work/desks";
import type { Asked } from "../work/engine.worker";
import { type Job, useJob } from "../work/job";
import { opponentOf, playFields, randomSeed, readGame } from "./saved";

/** Long enough to watch a piece move, or the sticks fall. */
const MS_ENGINE_PAUSE = 1000;

export interface Match {
  game: Game;
  problem?: string;
  realSticks: boolean;
  /** The engine's, unless two people play. */
  level?: Level;
  isHuman: (team: Team) => boolean;
  /** With no throw, the page tosses the sticks. */
  addThrow: (thrown?: Throw) => void;
  addMove: (notation: string) => void;
  undo?: () => void;
}

export function asked(position: Position, flat?: number): Asked {
  return { position: position.toString(), rules: position.rules.name, flat };
}

export function useMatch({ fields, edit, step, visit }: ViewProps): Match {
  const spareSeed = useMemo(randomSeed, [visit]);
  const { value: game, problem } = useMemo(() => readGame(fields, spareSeed), [fields, spoken()]);
  const opponent = opponentOf(game);
  const realSticks = fields.sticks === "real";
  const isHuman = (team: Team) => team === "A" || opponent === "human";

  /** The game is shared between drawings, so it is left as it was. */
  const add = (act: () => unknown) => {
    act();
    const changes = playFields(game);
    game.undo();
    edit(changes);
  };
  // A throw that the page made would only come again.
  const lastEntered = game.events.findLastIndex(({ team, move }) =>
    move ? isHuman(team) : realSticks,
  );
  return {
    game,
    problem,
    realSticks,
    level: opponent === "human" ? undefined : opponent,
    isHuman,
    addThrow: (thrown) => add(() => game.throw(thrown)),
    addMove: (notation) => add(() => game.play(notation)),
    undo: lastEntered < 0 ? undefined : () => step(playFields(game, lastEntered)),
  };
}

/** After a pause the engine throws, unless a person throws for it; after another it moves. */
export function useEngineTurn(match: Match): Job<string> {
  const { game, level, realSticks } = match;
  const { position } = game;
  const acts = level && !match.problem && !position.winner && !match.isHuman(position.turn);
  const [first, second] = position.moves();
  const job = useJob(
    engine,
    "choose",
    acts && second ? [asked(position, game.flat), level, String(game.seed)] : undefined,
  );
  const move = second ? job.result : first?.notation;
  useLayoutEffect(() => {
    if (!acts || (position.throwDue ? realSticks : !move)) return;
    const timer = setTimeout(
      () => (move ? match.addMove(move) : match.addThrow()),
      MS_ENGINE_PAUSE,
    );
    return () => clearTimeout(timer);
  }, [game, move]);
  return job;
}
