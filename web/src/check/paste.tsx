/** The board check of a pasted contest file. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Case, readCases, type Rules } from "yutnori/core";
import { useKept } from "../hooks";
import { type Input, reading } from "../input";
import { CopyButton, Problem } from "../parts/controls";
import { Lines } from "../parts/field";
import { UseTerminal, Working } from "../parts/working";
import { answerWord, spoken, t } from "../words";
import { memoryLimit, searches } from "../work/desks";
import { useJob } from "../work/job";
import { caseLink, checkCommand } from "./case";

const MOST_LINKED = 500;

function answerLine(possible: boolean, index: number): string {
  return `Case #${index + 1}: ${answerWord(possible)}`;
}

function Answers({ cases, answers }: { cases: Case[]; answers: boolean[] }): VNode {
  const links = useMemo(() => cases.slice(0, MOST_LINKED).map(caseLink), [cases]);
  return (
    <>
      <p class="note" role="status">
        {t("paste.answered", answers.length)}
        {answers.length > MOST_LINKED && ` ${t("paste.first", MOST_LINKED)}`}
      </p>
      <ul class="answers">
        {answers.slice(0, MOST_LINKED).map((possible, i) => (
          <li key={i}>
            <a class={possible ? "good" : ""} href={links[i]}>
              {answerLine(possible, i)}
            </a>
          </li>
        ))}
      </ul>
      <CopyButton label={t("paste.copy")} text={() => `${answers.map(answerLine).join("\n")}\n`} />
    </>
  );
}

/** As in the terminal, the cases before a bad one still get their answers. */
function readFile(text: string, rules: Rules): Input<Case[]> {
  const cases: Case[] = [];
  const read = () => {
    if (text.trim()) for (const question of readCases(text, { rules })) cases.push(question);
    return cases;
  };
  return reading(t("paste.label"), read, cases, true);
}

/** A whole contest file, answered as it is pasted. */
export function Paste({ rules }: { rules: Input<Rules> }): VNode {
  const [text, setText] = useKept("pasted", "");
  const { value: cases, problem } = useMemo(
    () => readFile(text, rules.value),
    [text, rules.value, spoken()],
  );
  const job = useJob(
    searches,
    "answer",
    cases.length && !rules.problem ? [cases, memoryLimit] : undefined,
  );
  const answers = job.result;
  const command = `${checkCommand(rules.value.name)} FILE`;
  return (
    <div class="card">
      <Lines
        label={t("paste.label")}
        value={text}
        rows={4}
        example={"1\n2 3 1 1\nDo Gae Gul\n4\n2"}
        problem={problem}
        change={setText}
      />
      <Problem text={rules.problem} />
      <Working job={job} command={command} />
      {answers?.length ? <Answers cases={cases} answers={answers} /> : null}
      {answers && answers.length < cases.length && (
        <UseTerminal cause={t("paste.memory", answers.length + 1)} command={command} />
      )}
    </div>
  );
}
