/** The regions that every view is laid out in, and the card of a result. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../hooks";

interface Regions {
  /** The style sheet gives each kind of view the room that it needs around the board. */
  kind: string;
  title: string;
  /** Without one, only a screen reader gets the title. */
  intro?: string;
  /** These three are in sight together. On a wide screen the board stands at the left. */
  head?: ComponentChildren;
  board?: ComponentChildren;
  controls?: ComponentChildren;
  /** It stays at the foot of the screen. */
  bar?: ComponentChildren;
  children?: ComponentChildren;
}

export function View({ kind, title, intro, head, board, controls, bar, children }: Regions): VNode {
  return (
    <div class={`view ${kind}`}>
      <div class={intro ? "intro" : "spoken"}>
        <h2>{title}</h2>
        {intro && <p>{intro}</p>}
      </div>
      <div class="head">{head}</div>
      <div class="stage">{board}</div>
      <div class="controls">{controls}</div>
      <div class="rest">{children}</div>
      {bar && <div class="bar">{bar}</div>}
    </div>
  );
}

interface OutcomeProps {
  /** What the seal says, and whether that is good news. */
  seal: string | number;
  good: boolean;
  title: string;
  /** For someone who has just asked: scroll to it, or give it the focus as well. */
  attention?: "scroll" | "focus";
  children?: ComponentChildren;
}

export function Outcome({ seal, good, title, attention, children }: OutcomeProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!attention) return;
    if (attention === "focus") card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({
      block: "nearest",
      behavior: prefersStillness() ? "auto" : "smooth",
    });
  }, []);
  return (
    <div
      ref={card}
      class="card outcome"
      tabindex={-1}
      role="group"
      aria-label={`${seal}. ${title}`}
    >
      <span class={good ? "seal good" : "seal"}>{seal}</span>
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </div>
  );
}
