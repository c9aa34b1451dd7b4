/** The report on a source that the page has run. */
import type { VNode } from "preact";
import { Outcome } from "../parts/view";
import type { Failure, Report } from "../work/examine.worker";
import { t } from "../words";
import { Explanation, InputCard } from "./explanation";
import type { Judging, Task } from "./judging";
import { timeLimit } from "./languages";
import { Causes } from "./mistakes";

const MOST_SHOWN = 4000;
const TOO_DEEP = /Maximum call stack|too much recursion/;

function Printed({ title, text }: { title: string; text: string }): VNode {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text.trimEnd();
  return (
    <div class="field">
      <span class="label">{title}</span>
      <pre class="printed" tabindex={0} role="group" aria-label={title}>
        {shown || t("code.nothing")}
      </pre>
    </div>
  );
}

/** Python names the innermost line last, and the others name it first. */
function faultyLine(errors: string): number | undefined {
  const python = [...errors.matchAll(/solution\.py", line (\d+)/g)].at(-1);
  const other =
    /solution\.\w+:(\d+):\d+: (fatal )?error/.exec(errors) ?? /solution\.\w+:(\d+)/.exec(errors);
  const line = (python ?? other)?.[1];
  return line ? Number(line) : undefined;
}

function Summary({ task, failure }: { task: Task; failure: Failure }): VNode {
  const { verdict, errors } = failure;
  const line = faultyLine(errors);
  const quoted = line && task.source.text.split("\n")[line - 1]?.trim();
  return (
    <Outcome
      key={verdict}
      attention="scroll"
      seal={verdict}
      good={false}
      title={t(`code.${verdict}`)}
    >
      {verdict === "TLE" && <p>{t("code.too-slow", timeLimit(task.set, task.language))}</p>}
      {verdict === "MLE" && <p>{t("code.too-much-memory")}</p>}
      {verdict === "OLE" && <p>{t("code.too-much-output")}</p>}
      {quoted && <p class="quoted">{t("code.line", line, quoted.slice(0, 200))}</p>}
      {TOO_DEEP.test(errors) && <p>{t("code.too-deep")}</p>}
    </Outcome>
  );
}

function FailureCards({ judging, failure }: { judging: Judging; failure: Failure }): VNode {
  const { task, progress, setback } = judging;
  const { verdict, input, expected, output, errors, otherOutput, trials } = failure;
  const question = trials[0]?.question;
  const isSmallest = !progress && !setback && otherOutput === undefined;
  return (
    <>
      {!(verdict === "CE" && progress) && <Summary task={task} failure={failure} />}
      {verdict === "CE" ? (
        <div class="card">
          <Printed title={t("code.compiler")} text={errors} />
        </div>
      ) : (
        <InputCard
          title={t(isSmallest ? "code.smallest" : "code.failing")}
          {...{ input, question }}
        >
          <Printed title={t("code.expected")} text={expected} />
          {verdict !== "TLE" && <Printed title={t("test.output")} text={output} />}
          {otherOutput !== undefined && (
            <Printed title={t("code.other-output")} text={otherOutput} />
          )}
          {errors && <Printed title={t("code.errors")} text={errors} />}
        </InputCard>
      )}
      <Causes set={task.set} told={failure} />
      {!progress && (verdict === "WA" || verdict === "RE") && <Explanation question={question} />}
    </>
  );
}

export function ReportCards({ judging, report }: { judging: Judging; report: Report }): VNode {
  if (report.verdict !== "AC") return <FailureCards judging={judging} failure={report} />;
  const { set, language } = judging.task;
  return (
    <Outcome attention="scroll" seal="AC" good title={t("code.AC")}>
      <p>{t("code.passed", report.runs, report.cases)}</p>
      <p>{t("code.times", report.slowest.toFixed(2), timeLimit(set, language))}</p>
    </Outcome>
  );
}
