/** "Learn from your mistakes": a game's mistakes as exercises, one after another. */
import type { VNode } from "preact";
import type { Game } from "yutnori/core";
import { Exercise } from "../learn/exercise";
import type { ViewProps } from "../link";
import { Button } from "../parts/controls";
import { t } from "../words";
import type { Decision } from "./decisions";

/** The `learn` field is the number of the move in hand. */
export function Mistakes(
  props: ViewProps & { game: Game; mistakes: Decision[]; shown: Decision },
): VNode {
  const { game, mistakes, shown, edit } = props;
  const next = mistakes.find(({ number }) => number > shown.number);
  const place = mistakes.filter(({ number }) => number < shown.number).length + 1;
  const leave = () => edit({ learn: undefined, at: String(shown.number) });
  return (
    <Exercise
      key={shown.number}
      position={shown.before}
      flat={game.flat}
      names={game.names}
      played={shown.played.notation}
      title={t("learn.mistake", place, Math.max(place, mistakes.length), shown.number)}
      aside={<Button kind="quiet" icon="close" label={t("review.back")} press={leave} />}
      nextLabel={t(next ? "learn.next-mistake" : "learn.done")}
      next={next ? () => edit({ learn: String(next.number) }) : leave}
    />
  );
}
