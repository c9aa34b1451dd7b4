/** The best plan for some rolls, played back. */
import type { VNode } from "preact";
import type { DiceMove, DicePlay } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { MoveList, type Playback, Transport } from "../parts/playback";
import { capitalised, say, t } from "../words";
import { memoryLimit, searches } from "../work/desks";
import { type Job, useJob } from "../work/job";
import { Die } from "./die";

export function useBestPlan(pieces: number, rolls: number[] | undefined): Job<DicePlay> {
  return useJob(searches, "dice", rolls?.length ? [rolls, pieces, memoryLimit] : undefined);
}

export function diceCommand(pieces: number, rolls: number[]): string {
  return `yut dice --pieces ${pieces} ${rolls.join(" ")} --explain`;
}

function told(moves: readonly DiceMove[], index: number): string | undefined {
  const move = moves[index];
  const total = moves.slice(0, index + 1).reduce((sum, { points }) => sum + points, 0);
  return move && `${capitalised(say(move.description))} (${t("dice.total", total)})`;
}

export function PlanTransport(props: { moves: readonly DiceMove[]; playback: Playback }): VNode {
  const { moves, playback } = props;
  const move = moves[playback.step - 1];
  return (
    <Transport
      playback={playback}
      picture={move && <Die roll={move.roll} />}
      caption={told(moves, playback.step - 1)}
    />
  );
}

export function PlanMoves(props: {
  moves: readonly DiceMove[];
  step: number;
  seek?: (step: number) => void;
}): VNode {
  const { moves, step, seek } = props;
  const line = (index: number) => (
    <>
      <PieceIcon team="A" label={String(moves[index]?.piece)} />
      {told(moves, index)}
    </>
  );
  return <MoveList count={moves.length} step={step} seek={seek} line={line} />;
}
