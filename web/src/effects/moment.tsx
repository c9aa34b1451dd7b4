/** What flashes over the board when something has just happened: a throw, a capture or a win. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, GameEvent, Move } from "yutnori/core";
import { MS_A_STEP, PieceIcon } from "../board/piece";
import { hasRealSticks, type Names, titleOf } from "../games/seats";
import { prefersStillness, range } from "../hooks";
import { sticksFor } from "../parts/sticks";
import { t } from "../words";
import { playEffect } from "./sound";
import { throwsAgain, Toss } from "./toss";

const RIBBONS = 28;

/** The game's last event, if it was added in sight, and not met on opening the game or by Undo. */
export function useFreshEvent(id: string, events: GameEvent[]): GameEvent | undefined {
  const { length } = events;
  const seen = useRef({ id, length, fresh: false });
  if (seen.current.id !== id || seen.current.length !== length)
    seen.current = {
      id,
      length,
      fresh: seen.current.id === id && length === seen.current.length + 1,
    };
  return seen.current.fresh ? events.at(-1) : undefined;
}

function arrivalMs({ route }: Move): number {
  return prefersStillness() ? 0 : MS_A_STEP * (route.length + 1);
}

function playMove(move: Move): void {
  const arrival = arrivalMs(move);
  if (move.carried)
    for (const step of range(arrival ? move.route.length : 1, 1))
      playEffect("step", (arrival * step) / move.route.length);
  if (move.next === "won") playEffect("win", arrival);
  else if (move.captured) playEffect("capture", arrival);
  else if (move.destination === "f") playEffect("home", arrival);
}

function Landing({ move, names }: { move: Move; names: Names }): VNode | null {
  useLayoutEffect(() => playMove(move), []);
  const won = move.next === "won";
  if (!won && !move.captured) return null;
  return (
    <div class={won ? "cheer won" : "cheer"} style={{ "--arrival": `${arrivalMs(move)}ms` }}>
      {won &&
        range(RIBBONS).map((i) => (
          <i key={i} style={{ "--order": i, "--lane": (i * 11) % RIBBONS }} />
        ))}
      <p class="call">
        <PieceIcon team={move.team} names={names} />
        <strong>{won ? t("play.wins", titleOf(names, move.team)) : t("moment.capture")}</strong>
      </p>
    </div>
  );
}

/** Real sticks have had their moment on the table, but for the cheer of a Yut or a Mo. */
export function Moment({ game, event }: { game: Game; event: GameEvent }): VNode | null {
  const { throw: thrown, move, before } = event;
  if (!move && hasRealSticks(game) && !throwsAgain(thrown)) return null;
  const flatSides = game.lastToss?.flatSides ?? sticksFor(thrown);
  return (
    <div key={game.events.length} class="moment" aria-hidden="true">
      {move ? (
        <Landing move={move} names={game.names} />
      ) : (
        <Toss thrown={thrown} flatSides={flatSides} rules={before.rules} />
      )}
    </div>
  );
}
