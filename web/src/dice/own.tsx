/** The user's own plan, made a roll at a time. */
import type { VNode } from "preact";
import { dice, type DiceMove, type DicePlay, readPlan, readRolls } from "yutnori/core";
import { Board } from "../board/board";
import { DICE } from "../board/layout";
import { PieceIcon } from "../board/piece";
import { diceScene, diceSquareName } from "../board/scene";
import type { Target } from "../board/targets";
import { range, useAbout, useFocusRescue } from "../hooks";
import { reading } from "../input";
import { Button, Problem } from "../parts/controls";
import { capitalised, say, t } from "../words";

export interface Attempt {
  pieces: number;
  rolls: number[];
  play: DicePlay;
  /** The pieces of its legal moves. */
  made: number[];
  problem?: string;
  /** What each piece would do with the next roll, or why it cannot move. */
  options: { piece: number; move?: DiceMove; fault?: string }[];
}

interface AttemptProps {
  attempt: Attempt;
  setPlan: (plan: number[]) => void;
}

/** How many rolls are still those that a plan was made for. */
function unchangedRolls(rolls: number[], planned?: string): number {
  const before =
    planned === undefined ? rolls : reading("planned", () => readRolls(planned), []).value;
  const changed = rolls.findIndex((roll, i) => roll !== before[i]);
  return changed < 0 ? rolls.length : changed;
}

/** A plan outlasts changes to the rolls, but is followed only up to the first that has changed. */
export function readAttempt(
  pieces: number,
  rolls: number[],
  text: string,
  planned?: string,
): Attempt {
  const typed = reading("plan", () => readPlan(text), []);
  const fitting = typed.value.slice(0, unchangedRolls(rolls, planned));
  const unknown = fitting.findIndex((piece) => piece > pieces);
  const play = dice(rolls, { pieces, plan: unknown < 0 ? fitting : fitting.slice(0, unknown) });
  const made = play.moves.map((move) => move.piece);
  const options = range(play.complete ? 0 : pieces, 1).map((piece) => {
    const { moves, fault } = dice(rolls, { pieces, plan: [...made, piece] });
    return { piece, move: moves[made.length], fault: fault && capitalised(say(fault)) };
  });
  const cause = play.fault
    ? say(play.fault)
    : unknown >= 0 && t("dice.no-piece", unknown + 1, fitting[unknown] ?? 0);
  const problem = typed.problem ?? (cause ? t("input.about", t("dice.plan"), cause) : undefined);
  return { pieces, rolls, play, made, options, problem };
}

/** A move is picked by its piece, or by its landing place, where that place means only one move. */
export function AttemptBoard({ attempt, setPlan }: AttemptProps): VNode {
  const legal = attempt.options.flatMap(({ move }) => move ?? []);
  const targets = new Map<string, Target>();
  const add = (move: DiceMove, place: string, mark: Target["mark"]) => {
    const pick = () => setPlan([...attempt.made, move.piece]);
    if (!targets.has(place))
      targets.set(place, { place, mark, label: capitalised(say(move.description)), pick });
  };
  for (const move of legal) add(move, move.origin, "mover");
  for (const move of legal)
    if (
      legal.every(
        ({ origin, destination }) => destination !== move.destination || origin === move.origin,
      )
    )
      add(move, move.destination, "landing");
  return (
    <Board
      scene={diceScene(attempt.pieces, attempt.play.moves)}
      options={legal}
      targets={[...targets.values()]}
    />
  );
}

function landing({ destination, points }: DiceMove): string {
  return destination === DICE.end ? diceSquareName(destination) : `+${points}`;
}

export function AttemptControls({ attempt, setPlan }: AttemptProps): VNode {
  const { pieces, rolls, play, made, options, problem } = attempt;
  const [refusal, setRefusal] = useAbout<number>(JSON.stringify([pieces, rolls, made]));
  const area = useFocusRescue();
  const complaint = options.find(({ piece }) => piece === refusal)?.fault ?? problem;
  return (
    <div ref={area} class="stack">
      <div class="piece-keys">
        {options.map(({ piece, move, fault }) => (
          <button
            key={piece}
            class={move ? "" : "blocked"}
            onClick={() => (move ? setPlan([...made, piece]) : setRefusal(piece))}
          >
            <PieceIcon team="A" label={String(piece)} />
            {move ? landing(move) : t("dice.blocked")}
            <span class="spoken">: {move ? say(move.description) : fault}</span>
          </button>
        ))}
      </div>
      <Problem text={complaint} />
      <div class="toolbar">
        <Button
          kind="quiet"
          icon="undo"
          label={t("undo")}
          off={!made.length}
          press={() => setPlan(made.slice(0, -1))}
        />
        <Button
          kind="quiet"
          label={t("dice.restart")}
          off={!play.moves.length && !problem}
          press={() => setPlan([])}
        />
      </div>
    </div>
  );
}
