import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Layout, Travel } from "../engine/calls";
import { routePoint } from "./geometry";
import { Piece } from "./piece";
import type { Scene } from "./scene";
import { Sheet, Trays } from "./sheet";
import { type Target, Targets } from "./targets";

interface BoardProps {
  scene: Scene;
  targets?: Target[];
  /** Moves that could be made, whose routes are lit in place of the last move's. */
  options?: Travel[];
}

function Route(props: { layout: Layout; places: number[]; kind?: string }): VNode {
  const points = props.places.map((place) => routePoint(props.layout, place));
  return <polyline class={props.kind} points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

/** Whether `step` was reached from the one before it, rather than by a jump or an undo. */
function useAdvanced(step: number): boolean {
  const seen = useRef({ step, advanced: false });
  if (seen.current.step !== step) seen.current = { step, advanced: step === seen.current.step + 1 };
  return seen.current.advanced;
}

/** Either board on its straw mat. Every view draws with this. */
export function Board({ scene, targets = [], options = [] }: BoardProps): VNode {
  const { layout, trail, trays } = scene;
  const animate = useAdvanced(scene.step);
  const mat = { x: -24, y: -24, width: 168, height: trays ? 192 : 168 };
  const moversLast = [...scene.tokens].sort((a, b) => Number(!!a.came) - Number(!!b.came));
  return (
    <svg
      class="board"
      viewBox={`${mat.x} ${mat.y} ${mat.width} ${mat.height}`}
      role={targets.length ? "group" : "img"}
      aria-label={scene.description}
    >
      <rect fill="url(#straw)" {...mat} />
      <Sheet layout={layout}>
        {trail && !options.length && (
          <Route layout={layout} places={trail.places} kind={`trail team-${trail.team}`} />
        )}
        <g class="options">
          {options.map(({ from, route }, i) => (
            <Route key={i} layout={layout} places={[from, ...route]} />
          ))}
        </g>
      </Sheet>
      {trays && <Trays names={trays} />}
      <Targets layout={layout} targets={targets} />
      <g aria-hidden="true" pointer-events="none">
        {moversLast.map((token) => (
          <Piece
            key={[token.team, token.place, token.index].join()}
            {...{ token, scene, animate }}
          />
        ))}
      </g>
    </svg>
  );
}

/** A move is picked by its piece, or by its landing place, where that place means only one move. */
export function moveTargets<Move extends Travel>(
  moves: Move[],
  label: (move: Move) => string,
  pick: (move: Move) => void,
): Target[] {
  const targets = new Map<number, Target>();
  const add = (move: Move, place: number, mark: Target["mark"]) => {
    if (!targets.has(place))
      targets.set(place, { place, mark, label: label(move), pick: () => pick(move) });
  };
  for (const move of moves) add(move, move.from, "mover");
  for (const move of moves)
    if (moves.every(({ from, to }) => to !== move.to || from === move.from))
      add(move, move.to, "landing");
  return [...targets.values()];
}
