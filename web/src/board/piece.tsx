/** A piece: its shape, and how it hops along its route. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Team } from "yutnori/core";
import { initialOf, type Names } from "../games/seats";
import { prefersStillness } from "../hooks";
import { isStation, type Pose, poseAt, type Spot, squareAt } from "./geometry";
import type { Scene, Token } from "./scene";

export const MS_A_STEP = 130;
const HOP = 4;

/** A disc, a diamond, a triangle and a square, so that colour is never the only difference. */
const OUTLINES: Record<Team, string> = {
  A: "M0-6.6a6.6 6.6 0 1 0 .01 0Z",
  B: "M-1-7.4Q0-8.4 1-7.4L7.4-1Q8.4 0 7.4 1L1 7.4Q0 8.4-1 7.4L-7.4 1Q-8.4 0-7.4-1Z",
  C: "M-1.4-8.2Q0-10.4 1.4-8.2L8 3.4Q9 5.6 6.6 5.6H-6.6Q-9 5.6-8 3.4Z",
  D: "M-4.6-6h9.2Q6-6 6-4.6v9.2Q6 6 4.6 6h-9.2Q-6 6-6 4.6v-9.2Q-6-6-4.6-6Z",
};

function Shape({ team, label, halo }: { team: Team; label: string; halo?: boolean }): VNode {
  const outline = OUTLINES[team];
  return (
    <g class={`piece team-${team}`}>
      {halo && <circle class="halo" r="7.7" cy="0.2" />}
      <path class="edge" d={outline} transform="translate(0 1)" />
      <path class="face" d={outline} transform="translate(0 -0.6)" />
      <path class="rim" d={outline} transform="translate(0 -0.6) scale(0.79)" />
      <text y="-0.6">{label}</text>
    </g>
  );
}

/** A piece in a line of text or a button. */
export function PieceIcon(props: { team: Team; names?: Names; label?: string }): VNode {
  const { team, names, label = initialOf(names, team) } = props;
  return (
    <svg class="piece-icon" viewBox="-9 -10 18 19" aria-hidden="true">
      <Shape team={team} label={label} />
    </svg>
  );
}

function transform({ x, y, scale }: Pose): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Keyframes that hop from each pose to the next. */
function hops(poses: Pose[]): Keyframe[] {
  return poses.flatMap((pose, i) => {
    const next = poses[i + 1];
    const above = next && { x: (pose.x + next.x) / 2, y: (pose.y + next.y) / 2 - HOP, scale: 1.25 };
    return (above ? [pose, above] : [pose]).map((each) => ({ transform: transform(each) }));
  });
}

export function Piece(props: { token: Token; scene: Scene; animate: boolean }): VNode {
  const { token, scene, animate } = props;
  const square = squareAt(scene.layout, token.place);
  const element = useRef<SVGGElement>(null);
  const pose = (spot: Spot) => poseAt(scene.layout, scene.teams, token.team, spot);

  useLayoutEffect(() => {
    if (!animate || !token.came || prefersStillness()) return;
    const { from, via, wait } = token.came;
    const height = from.place === scene.layout.start ? 0 : from.index;
    const spots = [from, ...via.map((place) => ({ place, index: height })), token];
    const animation = element.current?.animate(hops(spots.map(pose)), {
      duration: MS_A_STEP * (via.length + 2),
      delay: wait && MS_A_STEP * (wait + 1),
      easing: "ease-in-out",
      fill: "backwards",
    });
    return () => animation?.cancel();
  }, [scene.step]);

  return (
    <g ref={element} style={{ transform: transform(pose(token)) }}>
      <Shape
        team={token.team}
        label={token.label}
        halo={square && !isStation(square) && !token.index && !token.shared}
      />
      {token.stackOf && (
        <g class="stack-count" transform={`translate(6.8 ${square ? "-5.6)" : "-3) scale(1.4)"}`}>
          <circle r="3.5" />
          <text>{token.stackOf}</text>
        </g>
      )}
    </g>
  );
}
