/** Choosing a move, on the board or from buttons. */
import type { VNode } from "preact";
import type { Move, Position } from "yutnori/core";
import type { BoardProps } from "../board/board";
import type { Place } from "../board/layout";
import { placeName } from "../board/scene";
import type { Target } from "../board/targets";
import { useAbout } from "../hooks";
import { chanceText, say, t, throwName } from "../words";

/** More moves than fit in sight are offered a piece at a time. */
const MOST_BUTTONS = 8;
const MOST_ROUTES = 4;

/** Moves by their notation, best first. */
export interface Ranking {
  exact: boolean;
  moves: { move: string; win: number }[];
}

/** "3→5", or the like. */
export function briefly({ origin, destination, carried }: Move): string {
  if (!carried) return t("move.lost");
  const from = origin === "w" ? t("move.new") : origin;
  return `${from}→${destination === "f" ? t("move.home") : placeName(destination)}`;
}

export function effectOf({ captured, joined, destination }: Move): string {
  if (captured) return t("move.captures");
  return joined && typeof destination === "number" ? t("move.stacks") : "";
}

function MoveButton(props: { move: Move; ranking?: Ranking; play: () => void }): VNode {
  const { move, ranking } = props;
  const win = ranking?.moves.find((ranked) => ranked.move === move.notation)?.win;
  const chance = ranking && win !== undefined && chanceText(win, ranking.exact);
  const best = chance && win === ranking.moves[0]?.win;
  return (
    <button
      class={best ? "best" : ""}
      data-move={move.notation}
      aria-label={[say(move.description), chance, best && t("grade.best")]
        .filter(Boolean)
        .join(", ")}
      onClick={props.play}
    >
      <strong>{briefly(move)}</strong>
      <small>{chance || `${throwName(move.throw)} ${effectOf(move)}`}</small>
    </button>
  );
}

function pieceName(origin: Place): string {
  return origin === "w" ? t("pick.new") : t("pick.piece", origin);
}

/** A tap on a piece only chooses it, since it may also be where another would stack. A tap on a
 * landing place plays, once that can mean only one move. */
export function usePicker(
  position: Position | undefined,
  play: (move: Move) => void,
  ranking?: Ranking,
): { board: Omit<BoardProps, "scene">; buttons: VNode } {
  const [chosen = [], choose] = useAbout<Place[]>(position);
  const moves = position?.moves() ?? [];
  const touches = (move: Move, place: Place) => move.origin === place || move.destination === place;
  const shown = moves.filter((move) => chosen.every((place) => touches(move, place)));
  const origins = [...new Set<Place>(moves.map(({ origin }) => origin))];

  const target = (place: Place): Target => {
    const [only, ...others] = shown.filter((move) => move.destination === place);
    const leaves = moves.some((move) => move.origin === place && move.destination !== place);
    if (chosen.includes(place))
      return {
        place,
        mark: "chosen",
        label: t("pick.cancel", placeName(place)),
        pick: () => choose(),
      };
    if (!only || (leaves && !chosen.length))
      return { place, mark: "mover", label: pieceName(place), pick: () => choose([place]) };
    return others.length
      ? {
          place,
          mark: "landing",
          label: t("pick.to", placeName(place)),
          pick: () => choose([...chosen, place]),
        }
      : { place, mark: "landing", label: say(only.description), pick: () => play(only) };
  };
  const landings = shown.filter(({ destination }) => !chosen.includes(destination));
  const tags = landings.map((move) => ({ place: move.destination, text: throwName(move.throw) }));
  const advised = moves.filter(({ notation }) => notation === ranking?.moves[0]?.move);
  const board = {
    targets: [...new Set([...origins, ...shown.map(({ destination }) => destination)])].map(target),
    options: shown.length <= MOST_ROUTES || chosen.length ? shown : [],
    arrows: advised.map((move) => ({ move, kind: "advised" as const })),
    tags: [...new Map(tags.map((tag) => [JSON.stringify(tag), tag])).values()],
  };

  const byPiece = shown.length > MOST_BUTTONS && !chosen.length;
  const buttons = (
    <div key={String(chosen)} class="choices">
      {byPiece
        ? origins.map((origin) => (
            <button
              key={origin}
              class={advised[0]?.origin === origin ? "best" : ""}
              onClick={() => choose([origin])}
            >
              {pieceName(origin)}
            </button>
          ))
        : shown.map((move) => (
            <MoveButton key={move.notation} move={move} ranking={ranking} play={() => play(move)} />
          ))}
      {chosen.length > 0 && (
        <button class="quiet" onClick={() => choose()}>
          {t("pick.other")}
        </button>
      )}
    </div>
  );
  return { board, buttons };
}
