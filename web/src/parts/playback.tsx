/** Playing a list of moves back: the timer, its controls and the list. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness, range } from "../hooks";
import { t } from "../words";
import { Button } from "./controls";

const MS_BEFORE_FIRST = 600;
const MS_A_MOVE = 1500;
const MOVES_LISTED = 200;

export interface Playback {
  /** How many of the moves have been made. */
  step: number;
  count: number;
  playing: boolean;
  seek: (step: number) => void;
  toggle: () => void;
}

/** Plays `moves` from the start whenever they change, unless the reader prefers no motion. */
export function usePlayback(moves: readonly unknown[] | undefined): Playback {
  const fresh = { moves, step: 0, playing: !prefersStillness() };
  const [stored, store] = useState(fresh);
  const state = stored.moves === moves ? stored : fresh;
  const { step } = state;
  const count = moves?.length ?? 0;
  const playing = state.playing && step < count;

  useLayoutEffect(() => {
    if (!playing) return;
    const advance = () => store({ moves, step: step + 1, playing });
    const timer = setTimeout(advance, step ? MS_A_MOVE : MS_BEFORE_FIRST);
    return () => clearTimeout(timer);
  }, [moves, step, playing]);

  return {
    step,
    count,
    playing,
    seek: (to) => store({ moves, step: to, playing: false }),
    toggle: () => store({ moves, step: step < count ? step : 0, playing: !playing }),
  };
}

/** The slider and buttons under a board, with the current move in words. */
export function Transport(props: {
  playback: Playback;
  picture: ComponentChildren;
  caption: string | undefined;
}): VNode {
  const { step, count, playing, seek, toggle } = props.playback;
  return (
    <div class="card transport">
      <div class="row">
        <Button
          kind="bare"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "playback.pause" : "playback.replay")}
          press={toggle}
        />
        <Button
          kind="bare"
          icon="back"
          label={t("playback.previous")}
          off={!step}
          press={() => seek(step - 1)}
        />
        <input
          type="range"
          class="grow"
          max={count}
          value={step}
          aria-label={t("playback.slider")}
          aria-valuetext={t("playback.step", step, count)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <Button
          kind="bare"
          icon="forward"
          label={t("playback.next")}
          off={step === count}
          press={() => seek(step + 1)}
        />
      </div>
      <div class="row caption">
        {props.picture}
        <p class="grow" aria-live={playing ? "off" : "polite"}>
          {props.caption ?? t("playback.before-first")}
        </p>
        <span class="note" aria-hidden="true">
          {step}/{count}
        </span>
      </div>
    </div>
  );
}

interface MoveListProps {
  count: number;
  step: number;
  line: (index: number) => ComponentChildren;
  /** Where some lines are not moves: each line's number, if it has one. */
  numberOf?: (index: number) => number | undefined;
  /** A shortcut for a pointer; the keyboard has the slider. */
  seek?: (step: number) => void;
}

/** The moves in words, scrolled to the current one. Of a very long game it lists that part alone. */
export function MoveList(props: MoveListProps): VNode | null {
  const { count, step, line, seek, numberOf = (index) => index + 1 } = props;
  const list = useRef<HTMLOListElement>(null);
  const first = Math.floor(Math.max(step - 1, 0) / MOVES_LISTED) * MOVES_LISTED;
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [step]);
  if (!count) return null;
  return (
    <ol
      ref={list}
      class={seek ? "card moves seekable" : "card moves"}
      tabindex={0}
      aria-label={t("playback.moves")}
    >
      {range(Math.min(count - first, MOVES_LISTED), first).map((index) => (
        <li
          key={index}
          aria-current={index + 1 === step ? "step" : undefined}
          onClick={() => seek?.(index + 1)}
        >
          <span class="note">{numberOf(index)}</span>
          {line(index)}
        </li>
      ))}
    </ol>
  );
}
