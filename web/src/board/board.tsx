/** The one board that every view draws, with its pieces, routes and tags. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Memory } from "yutnori/core";
import { centreOf, GRID, routePoint, squareAt } from "./geometry";
import type { Layout, Place } from "./layout";
import type { ArrowKind } from "./materials";
import { Piece } from "./piece";
import { placesOf, type Scene, type Travel } from "./scene";
import { Sheet, Trays } from "./sheet";
import { type Target, Targets } from "./targets";

/** A word or a number beside a place. */
export interface Tag {
  place: Place;
  text: string;
  kind?: string;
}

export interface BoardProps {
  scene: Scene;
  targets?: Target[];
  /** Moves that could be made, whose routes are lit in place of the last move's. */
  options?: readonly Travel[];
  /** Moves that are advised, that were played instead, or that threaten a piece. */
  arrows?: { move: Travel; kind: ArrowKind }[];
  tags?: Tag[];
  /** Shows only this part, as a picture. */
  crop?: { x: number; y: number; width: number; height: number };
}

const MAT_EDGE = -22;

function Route(props: { layout: Layout; places: readonly Place[]; kind?: string }): VNode {
  const points = props.places.map((place) => routePoint(props.layout, place));
  return <polyline class={props.kind} points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />;
}

/** Tags on one place stand in a row. */
function Tags({ layout, tags }: { layout: Layout; tags: Tag[] }): VNode {
  const width = ({ text }: Tag) => 4 + text.replace(/[가-힣%MW]/g, "..").length * 3.3;
  return (
    <g>
      {tags.map((tag, i) => {
        const { x, y } = centreOf(layout, tag.place);
        const across = (some: Tag[]) =>
          some.reduce((sum, other) => sum + (other.place === tag.place ? width(other) : 0), 0);
        const start = Math.max(
          MAT_EDGE,
          Math.min(x - across(tags) / 2, GRID - MAT_EDGE - across(tags)),
        );
        const left = start + across(tags.slice(0, i));
        const top = y + (squareAt(layout, tag.place) ? 5 : -11);
        return (
          <g key={i} class={`board-tag ${tag.kind ?? ""}`} transform={`translate(${left} ${top})`}>
            <rect width={width(tag)} height="8.4" rx="3" />
            <text x={width(tag) / 2} y="4.2">
              {tag.text}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** An arrow at the edge of a square, which points to where a back-do would take its piece. */
function WayBack({ layout, square, cameFrom }: Memory & { layout: Layout }): VNode {
  const [from, to] = [centreOf(layout, square), centreOf(layout, cameFrom)];
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g class="memory" transform={`translate(${from.x} ${from.y}) rotate(${turn}) translate(11.5)`}>
      <circle r="3.6" />
      <path d="M-2 0H2M.3-1.7 2 0 .3 1.7" />
    </g>
  );
}

/** Whether `step` was reached from the one before it, rather than by a jump or an undo. */
function useAdvanced(step: number): boolean {
  const seen = useRef({ step, advanced: false });
  if (seen.current.step !== step) seen.current = { step, advanced: step === seen.current.step + 1 };
  return seen.current.advanced;
}

/** Either board on its straw mat. Every view draws with this. */
export function Board(props: BoardProps): VNode {
  const { scene, targets = [], options = [], arrows = [], tags = [] } = props;
  const { layout, trail, trays } = scene;
  const animate = useAdvanced(scene.step);
  const mat = props.crop ?? { x: MAT_EDGE, y: MAT_EDGE, width: 164, height: trays ? 189 : 164 };
  const moversLast = [...scene.tokens].sort((a, b) => Number(!!a.came) - Number(!!b.came));
  return (
    <svg
      class={`board ${layout.name}`}
      viewBox={`${mat.x} ${mat.y} ${mat.width} ${mat.height}`}
      role={targets.length ? "group" : "img"}
      aria-label={scene.description}
    >
      <rect fill="url(#straw)" {...mat} />
      <Sheet layout={layout}>
        {trail && !options.length && !arrows.length && (
          <Route layout={layout} places={trail.places} kind={`trail team-${trail.team}`} />
        )}
        <g class="options">
          {options.map((move, i) => (
            <Route key={i} layout={layout} places={placesOf(move)} />
          ))}
        </g>
      </Sheet>
      {trays && <Trays names={trays} />}
      <Targets layout={layout} targets={targets} />
      <g aria-hidden="true" pointer-events="none">
        {arrows.map(({ move, kind }, i) => (
          <Route key={i} layout={layout} places={placesOf(move)} kind={`way ${kind}`} />
        ))}
        {scene.memories?.map((memory) => (
          <WayBack key={memory.square} layout={layout} {...memory} />
        ))}
        {moversLast.map((token) => (
          <Piece
            key={[token.team, token.place, token.index].join()}
            {...{ token, scene, animate }}
          />
        ))}
        <Tags layout={layout} tags={tags} />
      </g>
    </svg>
  );
}
