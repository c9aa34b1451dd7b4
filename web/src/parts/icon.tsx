/** Line drawings for buttons. */
import type { VNode } from "preact";

const PATHS = {
  back: "M15 5 8 12l7 7",
  forward: "m9 5 7 7-7 7",
  play: "M8 5v14l11-7Z",
  pause: "M9 5v14M15 5v14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  done: "m5 13 4 4L19 7",
  close: "m6 6 12 12M18 6 6 18",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  target: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18Zm0-5a4 4 0 1 0 0-8 4 4 0 0 0 0 8Zm0-4h.1",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13Zm5-1.5L20 20",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12Zm10 3a3 3 0 1 0 0-6 3 3 0 0 0 0 6Z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  sound: "M4 9v6h4l5 4V5L8 9Zm12.5 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12",
  silence: "M4 9v6h4l5 4V5L8 9Zm12.5 .5 5 5m0-5-5 5",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6Z",
  more: "M5 7h14M5 12h14M5 17h14",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18Zm-2.5-11.5a2.5 2.5 0 1 1 2.5 2.7v1.3m0 3v.1",
  add: "M12 5v14M5 12h14",
  keyboard: "M3 6h18v12H3Zm4 4h.1m4.9 0h.1m4.9 0h.1M8 14h8",
  erase: "M9 5h12v14H9l-6-7Zm3 4 6 6m0-6-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
