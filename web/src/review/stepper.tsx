/** Stepping through a game: the move that is shown, and the chart that is also a slider. */
import type { VNode } from "preact";
import type { Game, Move } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { type MoveEvent, titleOf } from "../games/seats";
import { type Advice, Reason } from "../learn/reason";
import { Button } from "../parts/controls";
import { told } from "../parts/game-moves";
import { Chart } from "../parts/graph";
import { withThrow } from "../parts/picker";
import { Bank } from "../parts/sticks";
import { chanceText, t } from "../words";
import type { Decision, Report } from "./decisions";
import { Grade } from "./report";

/** The move to be made at `at`, which is one more than the number of moves at the game's end. */
export interface Stop {
  game: Game;
  at: number;
  event?: MoveEvent;
  decision?: Decision;
}

export function StopTitle({ game, at, event, decision }: Stop): VNode {
  const { winner, turn, bank } = event?.before ?? game.position;
  const end = winner ? t("play.wins", titleOf(game.names, winner)) : t("review.so-far");
  return (
    <h3 class="prompt">
      <PieceIcon team={winner ?? turn} names={game.names} />
      <span class="grow">
        {event ? t("review.move", at) : end} {decision && <Grade {...decision} />}
      </span>
      <Bank bank={bank} />
    </h3>
  );
}

/** A costly move beside the best, with the reason. Any other move is only told. */
export function StopText(props: Stop & { exact: boolean; advice?: Advice }): VNode {
  const { game, event, decision, exact, advice } = props;
  const line = (kind: "played" | "advised", label: string, move: Move, win: number) => (
    <p class="row">
      <span class={`tag ${kind}`}>{label}</span>
      <span class="grow">{withThrow(move)}</span>
      <strong>{chanceText(win, exact)}</strong>
    </p>
  );
  const isCostly = decision && decision.grade !== "best";
  return (
    <div class="compared" role="status">
      {decision && line("played", t("review.played"), decision.played, decision.win)}
      {isCostly && line("advised", t("grade.best"), decision.best, decision.win + decision.cost)}
      {isCostly && advice && <Reason position={decision.before} advice={advice} />}
      {!isCostly && event && <p class="reason">{told(event, game.names)}</p>}
    </div>
  );
}

export function Stepper(props: {
  at: number;
  moves: number;
  report?: Report;
  costly: Decision[];
  seek: (at: number) => void;
}): VNode {
  const { at, moves, report, costly, seek } = props;
  const chances = report ? [report.start, ...report.moves.map(({ wins }) => wins)] : [];
  const marks = costly
    .filter(({ grade }) => grade !== "slip")
    .map(({ number, grade }) => ({ after: number - 1, kind: grade }));
  return (
    <div class="stepper">
      <Button
        kind="bare"
        icon="back"
        label={t("playback.previous")}
        off={at <= 1}
        press={() => seek(at - 1)}
      />
      <div class="grow">
        <Chart chances={chances} span={moves} marks={marks} at={at - 1} />
        <input
          type="range"
          min={1}
          max={moves + 1}
          value={at}
          aria-label={t("review.chart")}
          aria-valuetext={at > moves ? t("review.so-far") : t("playback.step", at, moves)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Button
        kind="bare"
        icon="forward"
        label={t("playback.next")}
        off={at > moves}
        press={() => seek(at + 1)}
      />
    </div>
  );
}
