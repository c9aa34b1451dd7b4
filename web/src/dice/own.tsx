/** The user's own plan, made a roll at a time. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board, moveTargets } from "../board/board";
import { PieceIcon } from "../board/piece";
import { diceScene, diceSquareName } from "../board/scene";
import type { DiceMove, DicePlay } from "../engine/calls";
import { ask, facts } from "../engine/quick";
import { range, useFocusRescue } from "../hooks";
import { located } from "../input";
import { Button, Problem } from "../parts/controls";
import { capitalised, say, t } from "../words";
import { Die } from "./die";

export interface Attempt {
  pieces: number;
  rolls: number[];
  play: DicePlay;
  problem?: string;
  /** What each piece would do with the next roll, or why it cannot move. */
  options: { piece: number; move?: DiceMove; fault?: string }[];
}

export function readAttempt(pieces: number, rolls: number[], text: string): Attempt {
  const plan = located("plan", ask("read_plan", text, pieces, rolls.length));
  const play = ask("dice_follow", pieces, rolls, plan.value);
  const made = play.moves.map((move) => move.piece);
  const options = range(play.complete ? 0 : pieces, 1).map((piece) => {
    const { moves, fault } = ask("dice_follow", pieces, rolls, [...made, piece]);
    return { piece, move: moves[made.length], fault: fault && capitalised(say(fault)) };
  });
  const fault = play.fault && t("error.about", "plan", say(play.fault));
  return { pieces, rolls, play, options, problem: plan.problem ?? fault };
}

function RollStrip({ rolls, used }: { rolls: number[]; used: number }): VNode {
  return (
    <ol class="rolls" aria-label={t("page.dice.rolls")}>
      {rolls.map((roll, i) => (
        <li key={i} class={i < used ? "used" : ""} aria-current={i === used ? "step" : undefined}>
          <Die roll={roll} />
        </li>
      ))}
    </ol>
  );
}

export function AttemptStage(props: { attempt: Attempt; setPlan: (plan: string) => void }): VNode {
  const { pieces, rolls, play, options, problem } = props.attempt;
  const [refusal, setRefusal] = useState<string>();
  const area = useFocusRescue();
  const made = play.moves.map((move) => move.piece);
  const setPlan = (plan: number[]) => {
    setRefusal(undefined);
    props.setPlan(plan.join());
  };
  const pick = (move: DiceMove) => setPlan([...made, move.piece]);
  const legal = options.flatMap(({ move }) => move ?? []);
  const prompt = play.complete
    ? t("page.dice.done", play.score)
    : t("page.dice.prompt", play.score, rolls[made.length] ?? "");
  return (
    <>
      <Board
        scene={diceScene(pieces, play.moves)}
        options={legal}
        targets={moveTargets(legal, (move) => capitalised(say(move.sentence)), pick)}
      />
      <div ref={area} class="card">
        <RollStrip rolls={rolls} used={made.length} />
        <p role="status">{prompt}</p>
        <div class="piece-keys">
          {options.map(({ piece, move, fault }) => (
            <button
              key={piece}
              class={move ? "" : "blocked"}

              onClick={() => (move ? pick(move) : setRefusal(fault))}
            >
              <PieceIcon team={0} label={String(piece)} />
              {move ? landing(move) : t("page.dice.blocked")}
              <span class="spoken">: {move ? say(move.sentence) : fault}</span>
            </button>
          ))}
        </div>
        <Problem text={refusal ?? problem} />
        <div class="row">
          <Button
            kind="quiet"
            icon="undo"
            label={t("page.undo")}
            off={!made.length}
            press={() => setPlan(made.slice(0, -1))}
          />
          <Button
            kind="quiet"
            label={t("page.dice.restart")}
            off={!made.length && !problem}
            press={() => setPlan([])}
          />
        </div>
      </div>
    </>
  );
}

function landing({ to, points }: DiceMove): string {
  return to === facts.dice.end ? diceSquareName(to) : `+${points}`;
}
