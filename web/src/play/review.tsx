import type { VNode } from "preact";
import type { Game } from "../engine/calls";
import { Button } from "../parts/controls";
import { Outcome } from "../parts/view";
import { say, t } from "../words";
import { chanceText } from "./graph";
import { YOU } from "./record";

function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return Number(size) === 0 ? size : `${change < 0 ? "−" : "+"}${size}`;
}

function Ledger({ game }: { game: Game }): VNode {
  const { start, luck, givenAway, received, end } = game.review;
  const rows = [
    [t("page.review.start"), chanceText(game, start)],
    [t("page.review.luck"), points(luck)],
    [t("page.review.given"), points(-givenAway)],
    [t("page.review.received"), points(received)],
    [t("page.review.end"), chanceText(game, end)],
  ];
  return (
    <dl class="ledger">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ReviewProps {
  game: Game;
  linkBefore: (turn: number) => string;
  again: () => void;
}

/** How much of the result was luck, and the moves that cost most. */
export function Review({ game, linkBefore, again }: ReviewProps): VNode {
  const won = game.winner === YOU;
  const costly = game.review.costly.flatMap((index) => {
    const turn = game.turns[index];
    return turn ? { ...turn, index } : [];
  });
  return (
    <>
      <Outcome
        seal={t(won ? "page.review.win" : "page.review.loss")}
        good={won}
        title={t(won ? "play.won" : "play.lost")}
        announce
      />
      <Button kind="primary" label={t("page.review.again")} press={again} />
      <div class="card">
        <h3>{t(game.exact ? "review.title" : "review.estimated-title")}</h3>
        <p class="note">{t("page.review.unit")}</p>
        <Ledger game={game} />
        <h3>{t(costly.length ? "review.costliest" : "review.flawless")}</h3>
        {costly.map(({ index, move, win, best }) => (
          <div key={index} class="costly">
            <strong>{t("review.turn", index + 1, (100 * (best.win - win)).toFixed(2))}</strong>
            <p>{t("page.review.played", say(move.sentence), chanceText(game, win))}</p>
            <p>{t("page.review.better", say(best.move.sentence), chanceText(game, best.win))}</p>
            <a href={linkBefore(index)}>{t("page.review.retry")}</a>
          </div>
        ))}
      </div>
    </>
  );
}
