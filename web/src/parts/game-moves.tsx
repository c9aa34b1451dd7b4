import type { VNode } from "preact";
import type { GameEvent } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { say, t } from "../words";
import { MoveList } from "./playback";

/** The events that a person follows a game by: its moves, and any Nak. */
export function stepsOf(events: GameEvent[]): GameEvent[] {
  return events.filter((event) => event.move ?? event.throw === "Nak");
}

export function told({ team, move }: GameEvent): string {
  return `${move ? say(move.description) : t("move.nak", team)}.`;
}

export function GameMoves(props: {
  steps: GameEvent[];
  step: number;
  seek?: (step: number) => void;
}): VNode {
  const line = (index: number) => {
    const event = props.steps[index];
    return (
      event && (
        <>
          <PieceIcon team={event.team} />
          {told(event)}
        </>
      )
    );
  };
  return <MoveList count={props.steps.length} step={props.step} seek={props.seek} line={line} />;
}
