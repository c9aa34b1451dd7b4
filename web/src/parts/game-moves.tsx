import type { VNode } from "preact";
import { PieceIcon } from "../board/piece";
import type { History } from "../engine/calls";
import { say } from "../words";
import { MoveList } from "./playback";

export function GameMoves(props: {
  game: History;
  step: number;
  seek?: (step: number) => void;
}): VNode {
  const { turns } = props.game;
  const line = (index: number) => {
    const move = turns[index]?.move;
    return (
      move && (
        <>
          <PieceIcon team={move.team} />
          {say(move.sentence)}.
        </>
      )
    );
  };
  return <MoveList count={turns.length} step={props.step} seek={props.seek} line={line} />;
}
