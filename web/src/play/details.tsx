/** Below the game: the chances, its settings and its moves. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { reviewLink } from "../games/opening";
import { hasRealSticks } from "../games/seats";
import { Choice } from "../parts/controls";
import { GameMoves, stepsOf } from "../parts/game-moves";
import { Chances } from "../parts/graph";
import { rulesName } from "../parts/rules";
import { Working } from "../parts/working";
import { Preference } from "../shell/preferences";
import { t } from "../words";
import { useEngine } from "../work/ask";
import type { Match } from "./match";
import { SticksChoice } from "./setup";

/** The last chart stays while the next is worked out. */
function ChancesSoFar({ game, stored }: Match): VNode | null {
  const job = useEngine(game.start, "chances", [stored.record]);
  const shown = useRef(job.result);
  shown.current = job.result ?? shown.current;
  if (!shown.current || job.failure) return <Working job={job} command="yut play" />;
  return <Chances {...shown.current} names={game.names} />;
}

export function Details(match: Match): VNode {
  const { game, stored } = match;
  const steps = stepsOf(game.events);
  return (
    <>
      <ChancesSoFar key={stored.id} {...match} />
      <div class="card">
        <h3>{t("rules.summary", rulesName(game.start.rules), game.start.pieces)}</h3>
        <SticksChoice real={hasRealSticks(game)} choose={match.useRealSticks} />
        <Choice
          legend={t("play.guided")}
          options={[
            [true, t("setting.on")],
            [false, t("setting.off")],
          ]}
          value={Boolean(stored.guided)}
          choose={match.guide}
        />
        <Preference name="pace" />
        <Preference name="forced" />
        {steps.length > 0 && (
          <a class="button" href={reviewLink(stored)}>
            {t("play.review-or-save")}
          </a>
        )}
      </div>
      <GameMoves steps={steps} step={steps.length} names={game.names} />
    </>
  );
}
