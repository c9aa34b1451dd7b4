/** A die, drawn. */
import type { VNode } from "preact";
import { range } from "../hooks";

const PIPS = [
  [-5, 5],
  [5, -5],
  [-5, -5],
  [5, 5],
];

export function Die({ roll }: { roll: number }): VNode {
  const odd = roll % 2;
  return (
    <svg class="die" viewBox="-12 -12 24 24" role="img" aria-label={String(roll)}>
      <rect x="-11" y="-11" width="22" height="22" rx="5" />
      {odd > 0 && <circle class={roll === 1 ? "ace" : ""} r={roll === 1 ? 3.4 : 2.2} />}
      {range(roll - odd).map((pip) => (
        <circle key={pip} cx={PIPS[pip]?.[0]} cy={PIPS[pip]?.[1]} r="2.2" />
      ))}
    </svg>
  );
}
