import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useKept } from "../hooks";
import { cutShort } from "../input";
import type { ViewProps } from "../link";
import { Button, Choice, CopyButton, Field, Problem } from "../parts/controls";
import { Outcome, View } from "../parts/view";
import { t } from "../words";
import { CaseCard, useExplanation } from "./explanation";
import { mark, type Marks, type Miss, smallest } from "./mark";
import { intoRuns, loadSuite, type Run, type SetName, SETS, type Trial } from "./suite";

function useRuns(set: SetName | undefined, split: boolean): { runs: Run[]; failed: boolean } {
  const [loaded, setLoaded] = useState<{ set: SetName; trials?: Trial[] }>();
  useEffect(() => {
    let wanted = true;
    const keep = (trials?: Trial[]) => wanted && set && setLoaded({ set, trials });
    if (set) loadSuite(set).then(keep, () => keep());
    return () => void (wanted = false);
  }, [set]);
  const current = loaded?.set === set ? loaded : undefined;
  const runs = useMemo(
    () => (current?.trials ? intoRuns(current.set, current.trials, split) : []),
    [current, split],
  );
  return { runs, failed: current !== undefined && !current.trials };
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

function RunInput(props: {
  set: SetName;
  runs: Run[];
  index: number;
  go: (index: number) => void;
}): VNode {
  const { set, runs, index, go } = props;
  const { input = "", trials = [] } = runs[index] ?? {};
  const several = runs.length > 1;
  const label = several
    ? t("page.test.input-of", index + 1, runs.length)
    : t("page.test.input", trials.length);
  return (
    <>
      <Field label={label} value={input} rows={trials.length > 1 ? 4 : undefined} />
      <div class="row">
        <CopyButton label={t("page.test.copy")} text={() => input} />
        <Button
          icon="download"
          label={t("page.test.download")}
          press={() => download(several ? `${set}-${index + 1}.in` : `${set}.in`, input)}
        />
        {several && (
          <div class="row">
            <Button
              kind="bare"
              icon="back"
              label={t("page.test.previous")}
              off={!index}
              press={() => go(index - 1)}
            />
            <Button
              kind="bare"
              icon="forward"
              label={t("page.test.next")}
              off={index + 1 === runs.length}
              press={() => go(index + 1)}
            />
          </div>
        )}
      </div>
    </>
  );
}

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
      <Outcome seal="WA" good={false} title={t("page.test.wrong", wrong, answered)}>
        <p>{t("page.test.both-answers", miss.given, miss.answer)}</p>
      </Outcome>
    );
  if (!answered || marks.some(({ problem }) => problem)) return null;
  if (answered < total) return <p class="card">{t("page.test.so-far", answered, total)}</p>;
  return (
    <Outcome seal="AC" good title={t("page.test.right", total)}>
      <p>{t("page.test.caveat")}</p>
      <pre class="command">yut judge {set} Main.java</pre>
    </Outcome>
  );
}

function Settings({
  set,
  split,
  edit,
}: {
  set?: SetName;
  split: boolean;
  edit: ViewProps["edit"];
}): VNode {
  return (
    <>
      <Choice
        legend={t("page.test.puzzle")}
        options={[
          ["small", t("page.test.small")],
          ["large", t("page.test.large")],
          ["dice", t("page.dice.tab")],
        ]}
        value={set}
        choose={(chosen) => edit({ set: chosen })}
      />
      <Choice
        legend={t("page.test.runs")}
        options={[
          [false, t("page.test.at-once")],
          [true, t("page.test.split")],
        ]}
        value={split}
        choose={(chosen) => edit({ runs: chosen ? "split" : undefined })}
      />
      <p class="note">
        {set === "dice"
          ? t(split ? "page.test.dice-split" : "page.test.dice-at-once")
          : t(split ? "page.test.board-split" : "page.test.board-at-once")}
      </p>
    </>
  );
}

export function TestView({ fields, edit }: ViewProps): VNode {
  const set = SETS.find((name) => name === (fields.set ?? "small"));
  const split = fields.runs === "split";
  const { runs, failed } = useRuns(set, split);
  const [index, go] = useKept(`run ${String([set, split])}`, 0);
  const [outputs, setOutputs] = useKept<Record<number, string>>(
    `outputs ${String([set, split])}`,
    {},
  );
  const marks = runs.map((run, i) => mark(run, outputs[i] ?? ""));
  const miss = smallest(marks.flatMap(({ misses }) => misses));
  const { answered = 0, problem } = marks[index] ?? {};
  const unanswered = answered && !problem ? runs[index]?.trials[answered] : undefined;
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
                <RunInput {...{ set, runs, index, go }} />
                <Field
                  label={t("page.test.output")}
                  value={outputs[index]}
                  rows={4}
                  example={t("page.test.output-example")}
                  problem={problem}
                  change={(text) => setOutputs({ ...outputs, [index]: text })}
                />
              </>
            )}
          </div>
          <div class="stack" aria-live="polite">
            {set && <Result {...{ set, runs, marks, miss }} />}
          </div>
          {miss && <CaseCard question={miss.question} title={t("page.test.smallest")} />}
          {!miss && unanswered && (
            <CaseCard question={unanswered.question} title={t("page.test.stopped", answered + 1)} />
          )}
        </>
      }
      stage={stage}
      after={details}
    />
  );
}
