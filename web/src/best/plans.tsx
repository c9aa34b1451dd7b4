/** The best ways to spend the throws in hand, as buttons and as arrows. */
import type { VNode } from "preact";
import type { Move, Position } from "yutnori/core";
import type { Drawn } from "../learn/reason";
import { effectOf, withThrow } from "../parts/picker";
import { throwName } from "../words";

export interface Plan {
  moves: Move[];
  after: Position;
  chance: string;
}

export function follow(position: Position, notations: string[]): Omit<Plan, "chance"> {
  let after = position;
  const moves = notations.map((notation) => {
    const move = after.move(notation);
    after = after.play(move);
    return move;
  });
  return { moves, after };
}

export function Plans(props: {
  plans: Plan[];
  shown: number;
  show: (index: number) => void;
}): VNode {
  return (
    <div class="plans">
      {props.plans.map(({ moves, chance }, index) => (
        <button key={index} aria-pressed={index === props.shown} onClick={() => props.show(index)}>
          <span class="grow">
            {moves.map((move, i) => (
              <span key={i} class="step">
                {moves.length > 1 && <i>{i + 1}</i>}
                {withThrow(move)} {effectOf(move)}{" "}
              </span>
            ))}
          </span>
          <strong>{chance}</strong>
        </button>
      ))}
    </div>
  );
}

export function planDrawn(moves: Move[]): Drawn {
  const text = (move: Move, i: number) =>
    moves.length > 1 ? String(i + 1) : throwName(move.throw);
  return {
    arrows: moves.map((move) => ({ move, kind: "advised" })),
    tags: moves.map((move, i) => ({
      place: move.destination,
      kind: "advised",
      text: text(move, i),
    })),
  };
}
