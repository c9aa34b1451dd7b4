import type { VNode } from "preact";
import { facts } from "../engine/quick";
import { throwName } from "../words";

/** How each of the four sticks lies after a toss: its tilt in degrees, and how far down. */
const LIE = [
  [-11, 3],
  [4, -3],
  [-3, 4],
  [13, -1],
] as const;
const OUTLINE = "M0-34c4 0 6 3 6.6 14v40C6 31 4 34 0 34s-6-3-6.6-14v-40C-6-31-4-34 0-34Z";
const CROSSES = [-15, 0, 15].map((y) => `M-3.2 ${y - 3.8}l6.4 7.6m0-7.6-6.4 7.6`).join("");
const GRAIN = "M-2.4-27q1.4 14-.4 27t.6 26M1.8-29q1.2 17-.2 30t.6 25";

/** The split face is pale wood; the round back keeps its bark and has crosses burnt in. */
function Stick({ flat }: { flat: boolean }): VNode {
  return (
    <>
      <path class="stick-shadow" d={OUTLINE} transform="translate(1.2 1.6)" />
      <path class={flat ? "stick-flat" : "stick-round"} d={OUTLINE} />
      <path class={flat ? "stick-grain" : "stick-crosses"} d={flat ? GRAIN : CROSSES} />
    </>
  );
}

export function sticksFor(thrown: number): number {
  return facts.throws.find((kind) => kind.thrown === thrown)?.sticks ?? 0;
}

/** Four sticks in a neat row, or as they fell on the mat. */
export function Sticks({ sticks, tossed }: { sticks: number; tossed?: boolean }): VNode {
  const pitch = tossed ? 25 : 17;
  return (
    <svg
      class={tossed ? "sticks tossed" : "sticks"}
      viewBox={tossed ? "-62 -48 124 96" : "-34 -36 69 73"}
      aria-hidden="true"
    >
      {tossed && (
        <rect fill="url(#straw)" x="-42" y="-32" width="84" height="64" transform="scale(1.5)" />
      )}
      {LIE.map(([tilt, drop], i) => (
        <g
          key={i}
          transform={`translate(${(i - 1.5) * pitch} ${tossed ? drop : 0}) rotate(${tossed ? tilt : 0})`}
        >
          <g class="stick" style={{ "--order": i }}>
            <Stick flat={Boolean((sticks >> i) & 1)} />
          </g>
        </g>
      ))}
    </svg>
  );
}

export function ThrowKeys(props: { pick: (thrown: number) => void; disabled?: boolean }): VNode {
  return (
    <div class="keys">
      {facts.throws.map(({ thrown, sticks }) => (
        <button key={thrown} disabled={props.disabled} onClick={() => props.pick(thrown)}>
          <Sticks sticks={sticks} />
          {throwName(thrown)}
        </button>
      ))}
    </div>
  );
}
