import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../hooks";

interface Regions {
  title: string;
  intro: string;
  /** On a phone these three follow one another; on a wide screen the stage stands at the left. */
  before: ComponentChildren;
  stage: ComponentChildren;
  after: ComponentChildren;
}

export function View({ title, intro, before, stage, after }: Regions): VNode {
  return (
    <div class="view">
      <div class="before">
        <div class="intro">
          <h2>{title}</h2>
          <p>{intro}</p>
        </div>
        {before}
      </div>
      <div class="stage">{stage}</div>
      <div class="after">{after}</div>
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
