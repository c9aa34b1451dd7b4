/** The four sticks, drawn, and the keys that enter a throw. */
import type { ComponentChildren, VNode } from "preact";
import { type LoggedThrow, type Rules, Sticks as Tosses, type Throw } from "yutnori/core";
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
function Stick({ flat, marked }: { flat: boolean; marked?: boolean }): VNode {
  return (
    <>
      <path class="stick-shadow" d={OUTLINE} transform="translate(1.2 1.6)" />
      <path class={flat ? "stick-flat" : "stick-round"} d={OUTLINE} />
      <path class={flat ? "stick-grain" : "stick-crosses"} d={flat ? GRAIN : CROSSES} />
      {flat && marked && <circle class="stick-mark" r="4.6" />}
    </>
  );
}

const shown = new Map<LoggedThrow, readonly boolean[]>([
  ["Nak", [false, true, false]], // One has left the mat.
  ["?", []],
]);

/** One way for the sticks to show a throw, found by tossing them. */
export function sticksFor(thrown: LoggedThrow): readonly boolean[] {
  for (let index = 0; !shown.has(thrown); index++) {
    const toss = new Tosses({ seed: 0, flat: 0.5 }).at(index);
    if (!shown.has(toss.throw)) shown.set(toss.throw, toss.flatSides);
  }
  return shown.get(thrown) ?? [];
}

/** The sticks in a neat row, or as they fell on the mat. With back-do, the first has a mark. */
export function Sticks(props: {
  flatSides: readonly boolean[];
  rules: Rules;
  tossed?: boolean;
}): VNode {
  const { flatSides, rules, tossed } = props;
  const pitch = tossed ? 25 : 17;
  return (
    <svg
      class={tossed ? "sticks tossed" : "sticks"}
      viewBox={tossed ? "-62 -48 124 96" : "-34 -36 69 73"}
      aria-hidden="true"
    >
      {LIE.slice(0, flatSides.length).map(([tilt, drop], i) => (
        <g
          key={i}
          transform={`translate(${(i - 1.5) * pitch} ${tossed ? drop : 0}) rotate(${tossed ? tilt : 0})`}
        >
          <g class="stick" style={{ "--order": i }}>
            <Stick flat={Boolean(flatSides[i])} marked={rules.backdo && !i} />
          </g>
        </g>
      ))}
    </svg>
  );
}

/** What may be entered under some rules. */
export function enterable(rules: Rules): Throw[] {
  return rules.nak ? [...rules.throws, "Nak"] : [...rules.throws];
}

/** The throws in hand. */
export function Bank({ bank }: { bank: readonly Throw[] }): VNode {
  const count = (thrown: Throw) => bank.filter((other) => other === thrown).length;
  return (
    <span class="bank">
      {[...new Set(bank)].map((thrown) => (
        <b key={thrown}>
          {throwName(thrown)}
          {count(thrown) > 1 && `×${count(thrown)}`}{" "}
        </b>
      ))}
    </span>
  );
}

export function ThrowKeys<Thrown extends LoggedThrow>(props: {
  rules: Rules;
  throws: readonly Thrown[];
  /** Those to show a count on. */
  held?: readonly LoggedThrow[];
  pick: (thrown: Thrown) => void;
  children?: ComponentChildren;
}): VNode {
  const count = (thrown: Thrown) => props.held?.filter((other) => other === thrown).length;
  return (
    <div class="keys">
      {props.throws.map((thrown) => (
        <button
          key={thrown}
          aria-label={throwName(thrown)}
          data-held={count(thrown) || undefined}
          onClick={() => props.pick(thrown)}
        >
          {thrown !== "?" && <Sticks flatSides={sticksFor(thrown)} rules={props.rules} />}
          {throwName(thrown)}
        </button>
      ))}
      {props.children}
    </div>
  );
}
