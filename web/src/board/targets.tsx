/** The places on a board that can be pressed, by finger or by keyboard. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { centreOf, isStation, neighbour, squareAt, TRAY } from "./geometry";
import type { Layout, Place } from "./layout";

/** A square or a tray that can be pressed. */
export interface Target {
  place: Place;
  label: string;
  /** How it is ringed: as a piece that can move or is chosen, or as where one would land. */
  mark?: "mover" | "chosen" | "landing";
  pick: () => void;
  /** A double tap on it counts once. */
  once?: boolean;
}

/** One stop for the Tab key; the arrow keys move among the targets. */
export function Targets({ layout, targets }: { layout: Layout; targets: Target[] }): VNode {
  const [current, setCurrent] = useState<Place>();
  const placed = targets.map((target) => {
    const { x, y } = centreOf(layout, target.place);
    return { ...target, x, y, square: squareAt(layout, target.place) };
  });
  const stop = placed.find(({ place }) => place === current) ?? placed[0];

  const onKey = (event: KeyboardEvent, target: (typeof placed)[number]) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (event.altKey || !(presses || event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    if (presses) event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const next = neighbour(target, event.key, placed);
    const siblings = (event.currentTarget as Element).parentElement?.children;
    if (next) (siblings?.[placed.indexOf(next)] as SVGElement | undefined)?.focus();
  };

  return (
    <g>
      {placed.map((target) => {
        const side = isStation(target) ? 23.6 : 22;
        const [width, height] = target.square ? [side, side] : [TRAY.width, TRAY.height];
        return (
          <rect
            key={target.place}
            class={`target ${target.mark ?? ""}`}
            {...{ x: target.x - width / 2, y: target.y - height / 2, width, height }}
            rx={target.square ? width / 2 : 1.2}
            role="button"
            data-place={target.place}
            data-once={target.once}
            tabindex={target === stop ? 0 : -1}
            onClick={target.pick}
            onFocus={() => setCurrent(target.place)}
            onKeyDown={(event) => onKey(event, target)}
          >
            <title>{target.label}</title>
          </rect>
        );
      })}
    </g>
  );
}
