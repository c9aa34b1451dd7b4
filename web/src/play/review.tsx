import type { VNode } from "preact";
import type { Choice, Game } from "../engine/calls";
import { type Fields, linkTo } from "../link";
import { Button } from "../parts/controls";
import { Outcome } from "../parts/view";
import { say, t } from "../words";
import { chanceText } from "./graph";
import type { Match } from "./match";
import { cutTo, recordFields, YOU } from "./record";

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
    // The engine gives nothing away, but a link can hold any moves for B.
    ...(received > 0 ? [[t("page.review.received"), points(received)]] : []),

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

function Option(props: { game: Game; label: string; choice: Choice }): VNode {
  return (
    <p class="row">
      <span class="grow">
        <span class="tag">{props.label}</span> {say(props.choice.move.sentence)}
      </span>
      <strong>{chanceText(props.game, props.choice.win)}</strong>
    </p>
  );
}

/** How much of the result was luck, and the moves that cost most. */
export function Review(props: Match & { fields: Fields; again: () => void }): VNode {
  const { record, game, fields, again } = props;
  const linkBefore = (turn: number) =>
    linkTo("play", { ...fields, ...recordFields(cutTo(record, turn + 1, turn)) });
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
        attention="focus"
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
            <Option game={game} label={t("page.review.played")} choice={{ move, win }} />
            <Option game={game} label={t("page.review.better")} choice={best} />
            <a href={linkBefore(index)}>{t("page.review.retry")}</a>
          </div>
        ))}
      </div>
    </>
  );
}
