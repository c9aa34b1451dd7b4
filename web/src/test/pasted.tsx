/** Judging a program that its author runs elsewhere, from the output that they paste. */
import type { VNode } from "preact";
import type { ViewProps } from "../link";
import { Button, Problem } from "../parts/controls";
import { Lines } from "../parts/field";
import { Outcome } from "../parts/view";
import { t } from "../words";
import { CaseCard, Explanation } from "./explanation";
import type { Answer, Judge, SetName, Trial } from "./judge";
import { isWrong, type Marks } from "./mark";
import { Mistakes } from "./mistakes";
import { type Outputs, useOutputs } from "./outputs";
import { JavaWrapper, RunInput, RunPager, RunsChoice } from "./runs";
import { useJudge } from "./suite";

type Props = Pick<ViewProps, "fields" | "edit"> & { set: SetName };

function Result({ set, work, miss }: { set: SetName; work: Outputs; miss?: Answer }): VNode | null {
  const { runs, marks } = work;
  const total = runs.flatMap(({ trials }) => trials).length;
  const answers = marks.flatMap((each) => each.answers);
  const isPartial = answers.length > 0 && answers.length < total;
  const soFar = isPartial && t("test.so-far", answers.length, total);
  const failed = (seal: string, title: string, text: string | false = soFar) => (
    <Outcome key={seal} attention="scroll" seal={seal} good={false} title={title}>
      {text && <p>{text}</p>}
    </Outcome>
  );
  const stops = marks.flatMap(({ stop }) => stop ?? []);
  if (miss) {
    const title = t("test.wrong", answers.filter(isWrong).length, answers.length);
    return failed("WA", title, t("test.both-answers", miss.given, miss.answer));
  }
  if (stops.includes("crashed")) return failed("RE", t("code.RE"));
  if (marks.some(({ problem }) => problem)) return failed("PE", t("test.malformed"));
  if (stops.includes("not-reset")) return failed("…", t("test.never-falls"));
  if (stops.length) return failed("…", t("test.short-output"));
  if (answers.length < total) return soFar ? <p class="card">{soFar}</p> : null;
  return (
    <Outcome key="AC" attention="scroll" seal="AC" good title={t("test.right", total)}>
      <p>{t("test.caveat")}</p>
      <pre class="command">yut judge {set} Main.java</pre>
    </Outcome>
  );
}

/** The inputs, but for the one shown, whose output needs another look. */
function OtherFaults(props: { marks: Marks[]; index: number; go: (index: number) => void }): VNode {
  const faulty = props.marks.flatMap(({ problem, stop }, i) =>
    (problem ?? stop) && i !== props.index ? i : [],
  );
  return (
    <>
      {faulty.map((i) => (
        <Button key={i} label={t("test.look-at", i + 1)} press={() => props.go(i)} />
      ))}
    </>
  );
}

function Restart({ work, go }: { work: Outputs; go: (index: number) => void }): VNode {
  const { texts, restore, clear } = work;
  const startAgain = () => {
    clear();
    go(0);
  };
  return (
    <>
      {restore && <p class="note">{t("test.set-aside")}</p>}
      <div class="row">
        {Object.values(texts).some(Boolean) && (
          <Button kind="quiet" once label={t("test.changed")} press={startAgain} />
        )}
        {restore && <Button kind="quiet" icon="undo" once label={t("restore")} press={restore} />}
      </div>
    </>
  );
}

function Marked({ judge, set, fields, edit }: Props & { judge: Judge }): VNode {
  const split = fields.runs === "split";
  const work = useOutputs(judge, set, split);
  const { runs, marks, unprompted, isLastRound } = work;
  // The input shown is in the address, so that each tab has its own.
  const index = runs[Number(fields.input) - 1] ? Number(fields.input) - 1 : 0;
  const go = (to: number) => edit({ input: to ? String(to + 1) : undefined });
  const answers = marks.flatMap((each) => each.answers);
  const miss = judge.simplest(answers.filter(isWrong));
  const { answers: { length: answered } = [], problem, stop } = marks[index] ?? {};
  const unanswered = runs[index]?.trials[answered];
  const ask =
    work.ask &&
    ((trials: Trial[]) => {
      work.ask?.(trials);
      go(runs.length);
      scrollTo(0, 0);
    });
  return (
    <>
      <div class="card">
        <RunsChoice {...{ set, split, edit }} />
        <RunInput {...{ set, runs, index }} />
        {set === "dice" && !split && <JavaWrapper input={runs[index]?.input ?? ""} />}
        <Lines
          label={t("test.output")}
          value={work.texts[index]}
          rows={3}
          example={t("test.output-example")}
          problem={problem}
          change={(text) => work.paste(index, text)}
        />
        {runs.length > 1 && <RunPager index={index} count={runs.length} go={go} />}
        <Restart work={work} go={go} />
      </div>
      <div class="stack" aria-live="polite">
        <Result {...{ set, work, miss }} />
      </div>
      <OtherFaults {...{ marks, index, go }} />
      {stop && unanswered && (
        <CaseCard question={unanswered.question} title={t(`test.${stop}`, answered + 1)} />
      )}
      {miss && <Mistakes {...{ set, answers, unprompted, ask, isLastRound }} />}
      {miss && <CaseCard question={miss.question} title={t("test.smallest")} />}
      <Explanation question={miss?.question} />
    </>
  );
}

export function OutputTest(props: Props): VNode {
  const { judge, failed } = useJudge();
  return judge ? (
    <Marked {...props} judge={judge} />
  ) : (
    <Problem text={failed ? t("test.no-suite") : undefined} />
  );
}
