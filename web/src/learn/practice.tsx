/** The view of endless practice, by theme and from the player's own mistakes. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Position, type Setup } from "yutnori/core";
import { bestLink } from "../best/position";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { useKept } from "../hooks";
import type { ViewKind } from "../link";
import { houseRules, rulesName } from "../parts/rules";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { t } from "../words";
import { estimator } from "../work/desks";
import { useJob } from "../work/job";
import { advanced, type Course, newCourse, openMistakes, scored, type Topic } from "./course";
import { Exercise } from "./exercise";
import { Losses, Scores } from "./progress";
import { useStudies } from "./studies";
import { themesUnder } from "./themes";

function TopicChoice(props: {
  topics: Topic[];
  topic?: Topic;
  choose: (topic?: Topic) => void;
}): VNode {
  const { topics, topic, choose } = props;
  return (
    <select
      aria-label={t("practice.theme")}
      value={topic ?? ""}
      onChange={({ currentTarget }) => choose(topics.find((each) => each === currentTarget.value))}
    >
      <option value="">{t("theme.mixed")}</option>
      {topics.map((each) => (
        <option key={each} value={each}>
          {t(`theme.${each}`)}
        </option>
      ))}
    </select>
  );
}

/** Has the engine find a position whenever the course has none in hand. */
function useSupply(course: Course, keep: (course: Course) => void) {
  const rules = houseRules();
  const theme = themesUnder(rules).find((each) => each === course.topic);
  const wanted = !course.task && course.topic !== "mine";
  const job = useJob(
    estimator,
    "exercise",
    wanted ? [rules.name, theme, course.serial] : undefined,
  );
  useLayoutEffect(() => {
    const found = wanted && job.result;
    if (found) keep({ ...course, task: { position: found.position, topic: found.theme } });
  }, [job.result]);
  return job;
}

function PracticeView(): VNode {
  const [course, keep] = useKept("practice", useMemo(newCourse, []));
  const { task, topic } = course;
  const job = useSupply(course, keep);
  const studies = useStudies();
  const mistakes = openMistakes(course, studies);
  useLayoutEffect(() => {
    if (!task && topic === "mine" && mistakes.length) keep(advanced(course, mistakes));
  });
  const position = useMemo(
    () => task && Position.from(JSON.parse(task.position) as Setup),
    [task?.position],
  );
  const topics: Topic[] = [...themesUnder(houseRules()), "mine"];
  const choose = (chosen?: Topic) => keep(advanced({ ...course, topic: chosen }, mistakes));
  const aside = <TopicChoice {...{ topics, topic, choose }} />;
  const title = course.streak > 1 ? t("practice.in-a-row", course.streak) : t("practice.tab");
  const progress = (
    <>
      <Scores course={course} topics={topics} />
      <Losses studies={studies} />
    </>
  );
  if (task && position)
    return (
      <Exercise
        key={course.serial}
        {...{ position, title, aside, flat: task.flat, played: task.played }}
        onAttempt={(right) => keep(scored(course, right))}
        nextLabel={t("learn.next")}
        next={() => keep(advanced(course, mistakes))}
      >
        <p class="note">
          {t("rules.summary", rulesName(position.rules), position.pieces)} ·{" "}
          <a href={bestLink(position, task.flat)}>{t("review.to-best")}</a>
        </p>
        {progress}
      </Exercise>
    );
  const head = (
    <div class="row">
      <strong class="grow">{title}</strong>
      {aside}
    </div>
  );
  const controls =
    job.running || job.failure ? (
      <Working job={job} command="yut odds" />
    ) : (
      <p class="card">{t(topic === "mine" ? "practice.no-mistakes" : "practice.none-found")}</p>
    );
  const board = <Board scene={gameScene(Position.start())} />;
  return (
    <View kind="exercise" {...{ title, head, board, controls }}>
      {progress}
    </View>
  );
}

export const PRACTICE: ViewKind = { View: PracticeView, fresh: () => ({}) };
