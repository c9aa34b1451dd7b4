import type { VNode } from "preact";
import { useKept } from "../hooks";
import { oneOf } from "../input";
import type { ViewKind, ViewProps } from "../link";
import { Button, Problem } from "../parts/controls";
import { Lines } from "../parts/field";
import { Outcome, View } from "../parts/view";
import { t } from "../words";
import { CaseCard, useExplanation } from "./explanation";
import { type Answer, isWrong, mark, type Marks, smallest } from "./mark";
import { Mistakes } from "./mistakes";
import { RunInput, RunPager, Settings, useRuns } from "./runs";
import { intoRuns, type Run, type SetName, SETS, type Trial } from "./suite";

function Result(props: { set: SetName; runs: Run[]; marks: Marks[]; miss?: Answer }): VNode | null {
  const { set, runs, marks, miss } = props;
  const total = runs.flatMap(({ trials }) => trials).length;
  const answers = marks.flatMap((each) => each.answers);
  const unfinished = (seal: string, title: string) => (
    <Outcome key={seal} attention="scroll" seal={seal} good={false} title={title}>
      {answers.length > 0 && <p>{t("test.so-far", answers.length, total)}</p>}
    </Outcome>
  );
  if (miss)
    return (
      <Outcome
        key="WA"
        attention="scroll"
        seal="WA"
        good={false}
        title={t("test.wrong", answers.filter(isWrong).length, answers.length)}
      >
        <p>{t("test.both-answers", miss.given, miss.answer)}</p>
      </Outcome>
    );
  if (marks.some(({ problem }) => problem)) return unfinished("PE", t("test.malformed"));
  if (marks.some(({ short }) => short)) return unfinished("…", t("test.short-output"));
  if (!answers.length) return null;
  if (answers.length < total) return <p class="card">{t("test.so-far", answers.length, total)}</p>;
  return (
    <Outcome key="AC" attention="scroll" seal="AC" good title={t("test.right", total)}>
      <p>{t("test.caveat")}</p>
      <pre class="command">yut judge {set} Main.java</pre>
    </Outcome>
  );
}

/** The inputs, but for the one shown, whose output needs another look. */
function OtherFaults(props: { marks: Marks[]; index: number; go: (index: number) => void }): VNode {
  const faulty = props.marks.flatMap(({ problem, short }, i) =>
    (problem ?? short) && i !== props.index ? i : [],
  );
  return (
    <>
      {faulty.map((i) => (
        <Button key={i} label={t("test.look-at", i + 1)} press={() => props.go(i)} />
      ))}
    </>
  );
}

/** What is kept is named by the inputs' own text, so that a later suite inherits no stale output. */
function suiteName(runs: Run[]): string {
  let hash = 0;
  for (const { input } of runs)
    for (const letter of input) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** How often the page asks for further cases. */
const MOST_ROUNDS = 3;

function useWork(set: SetName, split: boolean, suite: Run[]) {
  const blank = { index: 0, outputs: {} as Record<number, string>, extra: [] as Trial[][] };
  const [work, keep] = useKept(`test.${suiteName(suite)}`, blank);
  const extra = suite.length ? work.extra : [];
  const runs = [...suite, ...extra.flatMap((trials) => intoRuns(set, trials, split))];
  const marks = runs.map((run, i) => mark(run, work.outputs[i] ?? ""));
  const ask = (trials: Trial[]) =>
    keep({ ...work, index: runs.length, extra: [...work.extra, trials] });
  const isAnswered = marks.slice(suite.length).every(({ answers }) => answers.length);
  return {
    ...work,
    runs,
    marks,
    go: (index: number) => keep({ ...work, index }),
    answer: (text: string) => keep({ ...work, outputs: { ...work.outputs, [work.index]: text } }),
    unprompted: marks.slice(0, suite.length).flatMap(({ answers }) => answers).length,
    ask: isAnswered && work.extra.length < MOST_ROUNDS ? ask : undefined,
  };
}

function TestView({ fields, edit }: ViewProps): VNode {
  const { value: set, problem: unknownSet } = oneOf("set", fields.set, SETS);
  const split = fields.runs === "split";
  const suite = useRuns(unknownSet ? undefined : set, split);
  const { runs, marks, index, outputs, go, answer, unprompted, ask } = useWork(
    set,
    split,
    suite.runs,
  );
  const answers = marks.flatMap((each) => each.answers);
  const miss = smallest(answers.filter(isWrong));
  const { answers: { length: answered } = [], problem, short } = marks[index] ?? {};
  const unanswered = short ? runs[index]?.trials[answered] : undefined;
  const whyUnanswered = set === "dice" && answered === 1 ? "test.one-score" : "test.stopped";
  const { board, controls, details } = useExplanation(miss?.question);
  const askMore =
    ask &&
    ((trials: Trial[]) => {
      ask(trials);
      scrollTo(0, 0);
    });
  const head = (
    <>
      <div class="card">
        <Settings set={unknownSet ? undefined : set} split={split} edit={edit} />
        <Problem text={suite.failed ? t("test.no-suite") : unknownSet} />
        {runs.length > 0 && (
          <>
            <RunInput {...{ set, runs, index }} />
            <Lines
              label={t("test.output")}
              value={outputs[index]}
              rows={3}
              example={t("test.output-example")}
              problem={problem}
              change={answer}
            />
            {runs.length > 1 && <RunPager index={index} count={runs.length} go={go} />}
          </>
        )}
      </div>
      <div class="stack" aria-live="polite">
        <Result {...{ set, runs, marks, miss }} />
      </div>
      <OtherFaults {...{ marks, index, go }} />
      {unanswered && (
        <CaseCard question={unanswered.question} title={t(whyUnanswered, answered + 1)} />
      )}
      {miss && <Mistakes set={set} answers={answers} unprompted={unprompted} ask={askMore} />}
      {miss && <CaseCard question={miss.question} title={t("test.smallest")} />}
    </>
  );
  return (
    <View kind="form" title={t("test.title")} intro={t("test.intro")} head={head}>
      {board && (
        <div class="replay">
          {board}
          {controls}
        </div>
      )}
      {details}
    </View>
  );
}

export const TEST: ViewKind = { View: TestView, fresh: () => ({ set: "small" }) };
