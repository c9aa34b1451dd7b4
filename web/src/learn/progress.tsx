/** How practice is going, and how much each decision has cost in recent games. */
import type { VNode } from "preact";
import { reviewLink } from "../games/opening";
import { playedOn } from "../games/games";
import { pointsText, t } from "../words";
import type { Course, Topic } from "./course";
import type { Studied } from "./studies";

export function Scores({ course, topics }: { course: Course; topics: Topic[] }): VNode {
  return (
    <div class="card">
      <h3>{t("practice.scores")}</h3>
      <p class="note">{t("practice.streak", course.streak, course.bestStreak)}</p>
      <dl class="scores">
        {topics.map((topic) => {
          const { tried = 0, right = 0 } = course.scores[topic] ?? {};
          return (
            <div key={topic}>
              <dt>{t(`theme.${topic}`)}</dt>
              <dd>
                <progress aria-hidden="true" max={tried || 1} value={right} />
                {right}/{tried}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

/** A bar for each game, the oldest first, which leads to its review. */
export function Losses({ studies }: { studies: Studied[] }): VNode {
  const total = (part: "loss" | "decisions") => studies.reduce((sum, each) => sum + each[part], 0);
  const most = Math.max(0.005, ...studies.map(({ loss, decisions }) => loss / decisions));
  const bar = ({ stored, loss, decisions }: Studied) => {
    const points = pointsText(loss / decisions);
    return (
      <a
        key={stored.id}
        href={reviewLink(stored)}
        aria-label={t("practice.game-loss", playedOn(stored), points, decisions)}
      >
        {points}
        <i style={{ "--share": loss / decisions / most }} />
      </a>
    );
  };
  return (
    <div class="card">
      <h3>{t("practice.loss")}</h3>
      {studies.length > 0 && <div class="losses">{studies.toReversed().map(bar)}</div>}
      <p class="note">
        {studies.length
          ? t(
              "practice.mean-loss",
              pointsText(total("loss") / total("decisions")),
              total("decisions"),
            )
          : t("practice.no-games")}
      </p>
    </div>
  );
}
