/** What happens by itself: the engine's throws and moves, and forced moves if so chosen. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasRealSticks, playerOf } from "../games/seats";
import { setting } from "../settings";
import { asked, useEngine } from "../work/ask";
import type { Job } from "../work/job";
import type { Match } from "./match";

/** Long enough to watch a piece move, or the sticks fall. */
const MS_PAUSE = { slow: 2200, normal: 1300, quick: 650 };

/** A tab that nobody is looking at must not play on, least of all against another tab. */
function useInSight(): boolean {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const onChange = () => redraw({});
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, []);
  return !document.hidden;
}

/** Whether a pause has gone by since `about` last changed. */
function usePaused(about: string | undefined): boolean {
  const [paused, setPaused] = useState<string>();
  useLayoutEffect(() => {
    setPaused(undefined);
    if (!about) return;
    const timer = setTimeout(() => setPaused(about), MS_PAUSE[setting("pace")]);
    return () => clearTimeout(timer);
  }, [about]);
  return about !== undefined && paused === about;
}

/** The engine thinks during the pause. A forced move waits while the person is `reading`. */
export function useAutomaticPlay(match: Match, reading: boolean): Job<string> {
  const { game, stored } = match;
  const { position } = game;
  const player = playerOf(game, position.turn);
  const [first, second] = position.moves();
  const isForced = first && !second && setting("forced") === "play" && !reading;
  const tosses = position.throwDue && !hasRealSticks(game);
  const acts = useInSight() && (player === "human" ? isForced : (first ?? tosses));
  // A level's slips depend on a seed, which a game with real sticks does not have.
  const spareSeed = useRef(BigInt(Date.now()));
  const seed = String(game.seed ?? spareSeed.current);
  const job = useEngine(
    position,
    "choose",
    player !== "human" && second ? [asked(position, game.flat), player, seed] : undefined,
  );
  const move = second ? job.result : first?.notation;
  const isDue = usePaused(acts ? `${stored.id} ${stored.revision}` : undefined);
  useLayoutEffect(() => {
    if (isDue && move) match.addMove(move);
    else if (isDue && tosses) match.addThrow();
  }, [isDue, move]);
  return job;
}
