/** The empty board: paper, lines, squares and trays. */
import type { ComponentChildren, VNode } from "preact";
import { t } from "../words";
import { GRID, isStation, squareAt, TRAY } from "./geometry";
import type { Layout, Square } from "./layout";
import { squareName } from "./scene";

const LINES = `M0 0H${GRID}V${GRID}H0ZL${GRID} ${GRID}M${GRID} 0L0 ${GRID}`;

function radius(square: Square): number {
  return isStation(square) ? 10 : 7;
}

/** Points the way that a move from this square sets out. */
function Arrow({ from, layout }: { from: Square; layout: Layout }): VNode | null {
  const to = from.next !== undefined && squareAt(layout, from.next);
  if (!to) return null;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const middle = (Math.hypot(dx, dy) + radius(from) - radius(to)) / 2;
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <path
      class={isStation(from) && dx && dy ? "arrow turning" : "arrow"}
      d="M-1.5-1.8 1.8 0-1.5 1.8Z"
      transform={`translate(${from.x} ${from.y}) rotate(${turn}) translate(${middle})`}
    />
  );
}

/** Under a traditional name the number stays, small, since sentences and records use it. */
function Label({ place, x, y, label }: Square): VNode {
  const name = squareName(place);
  if (!name) return <text {...{ x, y }}>{label}</text>;
  const squeezed = name.length > 7 ? 20 : undefined;
  return (
    <g class="named" transform={`translate(${x} ${y})`}>
      <text y="-1" textLength={squeezed} lengthAdjust="spacingAndGlyphs">
        {name}
      </text>
      <text class="number" y="4.1">
        {label}
      </text>
    </g>
  );
}

/** The paper with its lines and squares: all of a board but the pieces. Children are drawn
 * under the ink. */
export function Sheet({
  layout,
  children,
}: {
  layout: Layout;
  children: ComponentChildren;
}): VNode {
  const paper = { x: -18, y: -18, width: GRID + 36, height: GRID + 36, rx: 1.2 };

  return (
    <g aria-hidden="true">
      <rect class="paper-shadow" {...paper} y={paper.y + 0.9} />
      <rect class="paper" {...paper} />
      <rect fill="url(#fibres)" {...paper} />
      <rect fill="url(#aged)" {...paper} />
      {children}
      <path class="lines" d={LINES} />
      <path class="entry" d={`M${GRID + 13.5} ${GRID}v-13m-1.6 2.4 1.6-2.6 1.6 2.6`} />
      <text class="entry-name" x={GRID + 1} y={GRID + 15.4}>
        {t("board.entry")}
      </text>
      {layout.squares.map((square) => (
        <g key={square.place} class={isStation(square) ? "square station" : "square"}>
          <circle cx={square.x} cy={square.y} r={radius(square)} />
          {isStation(square) && <circle class="inner" cx={square.x} cy={square.y} r="8" />}
          <Arrow from={square} layout={layout} />
          <Label {...square} />
        </g>
      ))}
    </g>
  );
}

export function Trays({ names }: { names: [string, string] }): VNode {
  return (
    <g aria-hidden="true">
      {TRAY.lefts.map((left, i) => (
        <g key={left} class="tray" transform={`translate(${left} ${TRAY.top})`}>
          <rect class="paper" width={TRAY.width} height={TRAY.height} rx="1.2" />
          <text x="3" y="6.4">
            {names[i]}
          </text>
        </g>
      ))}
    </g>
  );
}
