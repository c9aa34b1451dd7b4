/** Choosing a move, on the board or from buttons. */
import type { VNode } from "preact";
import type { Move, Position } from "yutnori/core";
import type { BoardProps } from "../board/board";
import type { Place } from "../board/layout";
import { placeName, squareInWords } from "../board/scene";
import type { Target } from "../board/targets";
import type { Names } from "../games/seats";
import { useAbout } from "../hooks";
import { chanceText, t, throwName } from "../words";
import { described } from "./game-moves";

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
  const from = origin === "w" ? t("move.new") : placeName(origin);
  return `${from}→${destination === "f" ? t("move.home") : placeName(destination)}`;
}

export function withThrow(move: Move): string {
  return `${throwName(move.throw)} ${briefly(move)}`;
}

export function effectOf({ captured, joined, destination }: Move): string {
  if (captured) return t("move.captures");
  return joined && typeof destination === "number" ? t("move.stacks") : "";
}

interface Offer {
  names?: Names;
  ranking?: Ranking;
}

function MoveButton(props: Offer & { position: Position; move: Move; play: () => void }): VNode {
  const { position, move, ranking } = props;
  const win = ranking?.moves.find((ranked) => ranked.move === move.notation)?.win;
  const chance = ranking && win !== undefined && chanceText(win, ranking.exact);
  const best = chance && win === ranking.moves[0]?.win;
  return (
    <button
      class={best ? "best" : ""}
      data-move={move.notation}
      title={described(position, move, props.names)}
      onClick={props.play}
    >
      <strong>{briefly(move)}</strong>
      <small>
        {throwName(move.throw)} {chance ? <span class="win">{chance}</span> : effectOf(move)}
      </small>
      {best && <span class="spoken">{t("grade.best")}</span>}
    </button>
  );
}

function pieceName(origin: Place): string {
  return origin === "w" ? t("pick.new") : t("pick.piece", squareInWords(origin));
}

/** A tap on a piece only chooses it, since it may also be where another would stack. A tap on a
 * landing place plays, once that can mean only one move. */
export function usePicker(
  position: Position | undefined,
  pick: (move: Move) => void,
  offer: Offer = {},
): { board: Omit<BoardProps, "scene">; buttons: VNode } {
  const [chosen = [], choose] = useAbout<Place[]>(position);
  if (!position) return { board: {}, buttons: <></> };
  const moves = position.moves();
  const play = (move: Move) => {
    choose();
    pick(move);
  };
  const touches = (move: Move, place: Place) => move.origin === place || move.destination === place;
  const shown = moves.filter((move) => chosen.every((place) => touches(move, place)));
  const origins = [...new Set<Place>(moves.map(({ origin }) => origin))];

  const target = (place: Place): Omit<Target, "place"> => {
    const [only, ...others] = shown.filter((move) => move.destination === place);
    const leaves = moves.some((move) => move.origin === place && move.destination !== place);
    if (chosen.includes(place))
      return { mark: "chosen", label: t("pick.cancel", placeName(place)), pick: () => choose() };
    if (!only || (leaves && !chosen.length))
      return { mark: "mover", label: pieceName(place), pick: () => choose([place]) };
    const narrow = () => choose([...chosen, place]);
    return others.length
      ? { mark: "landing", label: t("pick.to", placeName(place)), pick: narrow }
      : { mark: "landing", label: described(position, only, offer.names), pick: () => play(only) };
  };
  const places = new Set([...origins, ...shown.map(({ destination }) => destination)]);
  const landings = shown.filter(({ destination }) => !chosen.includes(destination));
  const tags = landings.map((move) => ({ place: move.destination, text: throwName(move.throw) }));
  const advised = moves.filter(({ notation }) => notation === offer.ranking?.moves[0]?.move);
  const board = {
    targets: [...places].map((place) => ({ place, once: true, ...target(place) })),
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
            <MoveButton
              key={move.notation}
              {...{ position, move, ...offer }}
              play={() => play(move)}
            />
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
