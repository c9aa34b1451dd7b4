/** The likely cause of wrong answers, from the judge's models. */
import type { VNode } from "preact";
import { Button } from "../parts/controls";
import { Working } from "../parts/working";
import { capitalised, say, t } from "../words";
import { judge } from "../work/desks";
import { useJob } from "../work/job";
import type { Answer } from "./mark";
import { type Question, type SetName, SETS, type Trial } from "./suite";

export function Mistakes(props: {
  set: SetName;
  answers: Answer[];
  /** Absent while earlier inputs of this kind await their output. */
  ask?: (trials: Trial[]) => void;
}): VNode {
  const { set, answers, ask } = props;
  const job = useJob(judge, "name", [
    SETS.indexOf(set),
    answers.map(({ question, given }): [Question, string] => [question, given]),
  ]);
  if (!job.result) return <Working job={job} command={`yut judge ${set} Main.java`} />;
  const { findings, unexplained, next } = job.result;
  return (
    <div class="card mistakes">
      <h3>{t(findings.length ? "test.likely" : "test.unnamed")}</h3>
      {findings.map(({ description, alternative }, i) => (
        <p key={i}>
          {alternative ? t("test.or", say(description)) : capitalised(say(description))}
        </p>
      ))}
      {findings.length > 0 && unexplained > 0 && (
        <p class="note">{t("test.unexplained", unexplained)}</p>
      )}
      {!findings.length && (
        <p class="note">{t(next.length ? "test.tell-more" : "test.no-model")}</p>
      )}
      {next.length > 0 && ask && (
        <Button label={t("test.more", next.length)} press={() => ask(next)} />
      )}
    </div>
  );
}
