/** A game's moves in words. */
import type { ComponentChildren, VNode } from "preact";
import type { GameEvent, Move, Position } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { movesOf, type Names, titleOf } from "../games/seats";
import { say, t } from "../words";
import { MoveList } from "./playback";

/** The events that a person follows a game by: its moves, and any Nak. */
export function stepsOf(events: GameEvent[]): GameEvent[] {
  return events.filter((event) => event.move ?? event.throw === "Nak");
}

export function described(position: Position, move: Move, names: Names): string {
  return say(position.describe(move, { names: names ?? undefined }));
}

export function told({ team, move, before }: GameEvent, names?: Names): string {
  return `${move ? described(before, move, names) : t("move.nak", titleOf(names, team))}.`;
}

/** A Nak has a line but no number, so that a move has the same number everywhere. */
export function GameMoves(props: {
  steps: GameEvent[];
  step: number;
  names?: Names;
  seek?: (step: number) => void;
  /** Something to add to a line, such as a grade. */
  remark?: (event: GameEvent) => ComponentChildren;
}): VNode {
  const { steps, step, names, seek, remark } = props;
  const numbers = new Map<GameEvent | undefined, number>(
    movesOf(steps).map((event, i) => [event, i + 1]),
  );
  const line = (index: number) => {
    const event = steps[index];
    return (
      event && (
        <>
          <PieceIcon team={event.team} names={names} />
          <span>
            {told(event, names)} {remark?.(event)}
          </span>
        </>
      )
    );
  };
  const numberOf = (index: number) => numbers.get(steps[index]);
  return <MoveList count={steps.length} {...{ step, seek, line, numberOf }} />;
}
