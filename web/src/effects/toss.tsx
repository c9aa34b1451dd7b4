/** The throw itself: a mat to tap or swipe, and large sticks that fly, land and are called. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rules, Throw } from "yutnori/core";
import { prefersStillness } from "../hooks";
import { Sticks } from "../parts/sticks";
import { t, throwName } from "../words";
import { playEffect } from "./sound";

/** When the sticks land, as in the style sheet's animation. */
const MS_FLIGHT = 480;
const SWIPE_PIXELS = 10;

export function throwsAgain(thrown: Throw): boolean {
  return thrown === "Yut" || thrown === "Mo";
}

/** A swipe from it throws, as a tap does. What lies on it is for the eye alone. */
export function Mat(props: { toss: () => void; children: ComponentChildren }): VNode {
  const start = useRef<Touch>();
  const onTouchEnd = (event: TouchEvent) => {
    const [from, to] = [start.current, event.changedTouches[0]];
    if (!from || !to || event.touches.length) return;
    if (Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < SWIPE_PIXELS) return;
    if (event.cancelable) event.preventDefault(); // Or a short swipe might be a click as well.
    props.toss();
  };
  return (
    <button
      class="mat"
      data-once
      onTouchStart={(event) => (start.current = event.changedTouches[0])}
      onTouchEnd={onTouchEnd}
      onClick={props.toss}
    >
      <svg class="straw" aria-hidden="true">
        <rect fill="url(#straw)" width="100%" height="100%" transform="scale(2)" />
      </svg>
      <span class="spoken">{t("play.throw")}</span>
      <span class="contents" aria-hidden="true">
        {props.children}
      </span>
    </button>
  );
}

/** Plays once, when it appears, so give each throw its own key. */
export function Toss(props: { thrown: Throw; flatSides: readonly boolean[]; rules: Rules }): VNode {
  const { thrown, flatSides, rules } = props;
  useLayoutEffect(() => {
    const landing = prefersStillness() ? 0 : MS_FLIGHT;
    playEffect("toss", Math.max(landing - 100, 0));
    if (throwsAgain(thrown)) playEffect("again", landing + 200);
    if (thrown === "Backdo") playEffect("backdo", landing + 200);
  }, []);
  return (
    <div class={throwsAgain(thrown) ? "toss lucky" : "toss"}>
      <Sticks flatSides={flatSides} rules={rules} tossed />
      <p class="call">
        <strong>{throwName(thrown)}</strong>
        <small>{t(`throw.${thrown}`)}</small>
      </p>
    </div>
  );
}
