import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Team } from "yutnori/core";
import { prefersStillness } from "../hooks";
import { isStation, type Pose, poseAt, type Spot, squareAt } from "./geometry";
import type { Scene, Token } from "./scene";

const MS_A_STEP = 150;
const HOP = 4;

/** A is round and B is a diamond, so that colour is never the only difference. */
function Shape({ team, label, halo }: { team: Team; label: string; halo?: boolean }): VNode {
  const outline = (part: string, size: number, y: number) =>
    team === "B" ? (
      <rect
        class={part}
        {...{ x: -size, y: -size, width: 2 * size, height: 2 * size, rx: 1.5 }}
        transform={`translate(0 ${y}) rotate(45) scale(0.9)`}
      />
    ) : (
      <circle class={part} r={size} cy={y} />
    );
  return (
    <g class={`piece team-${team}`}>
      {halo && outline("halo", 7.7, 0.2)}
      {outline("edge", 6.6, 1)}
      {outline("face", 6.6, -0.6)}
      {outline("rim", 5.2, -0.6)}
      <text y="-0.6">{label}</text>
    </g>
  );
}

/** A piece in a line of text or a button. */
export function PieceIcon({ team, label }: { team: Team; label?: string }): VNode {
  return (
    <svg class="piece-icon" viewBox="-8.5 -8.5 17 17.5" aria-hidden="true">
      <Shape team={team} label={label ?? team} />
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
        <g class="stack-count" transform="translate(6.2 -5.6)">
          <circle r="3.5" />
          <text>{token.stackOf}</text>
        </g>
      )}
    </g>
  );
}
