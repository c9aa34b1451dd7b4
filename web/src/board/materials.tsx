/** The patterns and markers that every board and stick refers to. */
import type { VNode } from "preact";

const ARROWS = ["advised", "played", "threat"] as const;
export type ArrowKind = (typeof ARROWS)[number];

/** The straw and paper that every board refers to, defined once for the page. */
export function Materials(): VNode {
  return (
    <svg class="materials" aria-hidden="true">
      <pattern id="straw" width="4.8" height="6.4" patternUnits="userSpaceOnUse">
        <rect class="straw-gap" width="4.8" height="6.4" />
        <path class="straw-light" d="M.4 2.5 1.9.7M2.9 3.9l1.5 1.8" />
        <path class="straw-dark" d="M2.8 2.5 4.3.7M.5 3.9 2 5.7" />
      </pattern>
      <pattern id="fibres" width="67" height="59" patternUnits="userSpaceOnUse">
        <path
          class="fibre"
          d="M4 7q6-4 11 1M30 4q2 7 9 8M55 9q-5 3-4 10M9 26q7 2 8 9M27 24q5-3 12 1M47 31q7 0 13 6
             M3 49q4-6 11-5M25 41q-1 7 5 12M40 50q8-4 14 2M19 14l4 3M60 22l3-4M36 35l3 4M14 55l5-1"
        />
      </pattern>
      <radialGradient id="aged" r="0.75">
        <stop class="aged" offset="0.55" stop-opacity="0" />
        <stop class="aged" offset="1" stop-opacity="0.3" />
      </radialGradient>
      {ARROWS.map((kind) => (
        <marker
          key={kind}
          id={kind}
          viewBox="-2 -2 4 4"
          markerWidth="3"
          markerHeight="3"
          orient="auto"
        >
          <path class={kind} d="M-2-2 2 0-2 2Z" />
        </marker>
      ))}
      <linearGradient id="bark">
        <stop stop-color="#5a3418" />
        <stop offset="0.38" stop-color="#b57a42" />
        <stop offset="1" stop-color="#4a2a12" />
      </linearGradient>
    </svg>
  );
}
