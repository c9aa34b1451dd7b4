/** The best plan for some rolls, played back. */
import type { VNode } from "preact";
import { Board } from "../board/board";
import { PieceIcon } from "../board/piece";
import { diceScene } from "../board/scene";
import type { DiceMove, DicePlay } from "../engine/calls";
import { type Job, memoryLimit, useJob } from "../engine/job";
import { MoveList, type Playback, Transport } from "../parts/playback";
import { capitalised, say, t } from "../words";
import { Die } from "./die";

export function useBestPlan(pieces: number, rolls: number[] | undefined): Job<DicePlay> {
  return useJob("dice_best", rolls?.length ? [pieces, rolls, memoryLimit] : undefined);
}

export function diceCommand(pieces: number, rolls: number[]): string {
  return `yut dice --pieces ${pieces} ${rolls.join(" ")} --explain`;
}

function told(moves: DiceMove[], index: number): string | undefined {
  const move = moves[index];
  const total = moves.slice(0, index + 1).reduce((sum, { points }) => sum + points, 0);
  return move && `${capitalised(say(move.sentence))} (${t("dice.total", total)})`;
}

export function PlanStage(props: { pieces: number; moves: DiceMove[]; playback: Playback }): VNode {
  const { pieces, moves, playback } = props;
  const move = moves[playback.step - 1];
  return (
    <>
      <Board scene={diceScene(pieces, moves.slice(0, playback.step))} />
      <Transport
        playback={playback}
        picture={move && <Die roll={move.roll} />}
        caption={told(moves, playback.step - 1)}
      />
    </>
  );
}

export function PlanMoves(props: {
  moves: DiceMove[];
  step: number;
  seek?: (step: number) => void;
}): VNode {
  const { moves, step, seek } = props;
  const line = (index: number) => (
    <>
      <PieceIcon team={0} label={String(moves[index]?.piece)} />
      {told(moves, index)}
    </>
  );
  return <MoveList count={moves.length} step={step} seek={seek} line={line} />;
}
