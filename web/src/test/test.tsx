import type { VNode } from "preact";
import { useKept } from "../hooks";
import { cutShort } from "../input";
import type { ViewProps } from "../link";
import { Field, Problem } from "../parts/controls";
import { Outcome, View } from "../parts/view";
import { t } from "../words";
import { CaseCard, useExplanation } from "./explanation";
import { mark, type Marks, type Miss, smallest } from "./mark";
import { RunInput, RunPager, Settings, useRuns } from "./runs";
import { type Run, type SetName, SETS } from "./suite";

function Result(props: {
  set: SetName;
  runs: Run[];
  marks: Marks[];
  miss: Miss | undefined;
}): VNode | null {
  const { set, runs, marks, miss } = props;
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const total = sum(runs.map(({ trials }) => trials.length));
  const answered = sum(marks.map((each) => each.answered));
  const wrong = sum(marks.map(({ misses }) => misses.length));
  if (miss)
    return (
      <Outcome
        attention="scroll"
        seal="WA"
        good={false}
        title={t("page.test.wrong", wrong, answered)}
      >
        <p>{t("page.test.both-answers", miss.given, miss.answer)}</p>
      </Outcome>
    );
  if (!answered || marks.some(({ problem }) => problem)) return null;
  if (answered < total) return <p class="card">{t("page.test.so-far", answered, total)}</p>;
  return (
    <Outcome attention="scroll" seal="AC" good title={t("page.test.right", total)}>
      <p>{t("page.test.caveat")}</p>
      <pre class="command">yut judge {set} Main.java</pre>
    </Outcome>
  );
}

export function TestView({ fields, edit }: ViewProps): VNode {
  const set = SETS.find((name) => name === (fields.set ?? "small"));
  const split = fields.runs === "split";
  const { runs, failed } = useRuns(set, split);
  const suite = String([set, split]);
  const [index, go] = useKept(`run ${suite}`, 0);
  const [outputs, setOutputs] = useKept<Record<number, string>>(`outputs ${suite}`, {});
  const marks = runs.map((run, i) => mark(run, outputs[i] ?? ""));
  const miss = smallest(marks.flatMap(({ misses }) => misses));
  const { answered = 0, problem } = marks[index] ?? {};
  const unanswered = answered && !problem ? runs[index]?.trials[answered] : undefined;
  const whyUnanswered =
    set === "dice" && answered === 1 ? "page.test.one-score" : "page.test.stopped";
  const { stage, details } = useExplanation(miss?.question, set === "dice");

  return (
    <View
      title={t("page.test.title")}
      intro={t("page.test.intro")}
      before={
        <>
          <div class="card">
            <Settings set={set} split={split} edit={edit} />
            {!set && (
              <Problem
                text={t("usage.choice", "set", cutShort(fields.set ?? ""), SETS.join(", "))}
              />
            )}
            {failed && <Problem text={t("page.test.no-suite")} />}
            {set && runs.length > 0 && (
              <>
                <RunInput {...{ set, runs, index }} />
                <Field
                  label={t("page.test.output")}
                  value={outputs[index]}
                  rows={3}
                  example={t("page.test.output-example")}
                  problem={problem}
                  change={(text) => setOutputs({ ...outputs, [index]: text })}
                />
                {runs.length > 1 && <RunPager index={index} count={runs.length} go={go} />}
              </>
            )}
          </div>
          <div class="stack" aria-live="polite">
            {set && <Result {...{ set, runs, marks, miss }} />}
          </div>
          {miss && <CaseCard question={miss.question} title={t("page.test.smallest")} />}
          {!miss && unanswered && (
            <CaseCard question={unanswered.question} title={t(whyUnanswered, answered + 1)} />
          )}
        </>
      }
      stage={stage}
      after={details}
    />
  );
}
