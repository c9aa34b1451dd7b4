import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Case, Reading } from "../engine/calls";
import { memoryLimit, useJob } from "../engine/job";
import { ask } from "../engine/quick";
import { useKept } from "../hooks";
import { located } from "../input";
import { CopyButton, Field } from "../parts/controls";
import { UseTerminal, Working } from "../parts/working";
import { answerWord, t } from "../words";
import { caseLink } from "./case";

const COMMAND = "yut check FILE";
const MOST_LINKED = 500;
const NOTHING: Reading<Case> = { values: [] };

function answerLine(possible: boolean, index: number): string {
  return `Case #${index + 1}: ${answerWord(possible)}`;
}

function Answers({ cases, answers }: { cases: Case[]; answers: boolean[] }): VNode {
  const links = useMemo(() => cases.slice(0, MOST_LINKED).map(caseLink), [cases]);
  return (
    <>
      <p class="note" role="status">
        {t("page.paste.answered", answers.length)}
        {answers.length > MOST_LINKED && ` ${t("page.paste.first", MOST_LINKED)}`}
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
      <CopyButton
        label={t("page.paste.copy")}
        text={() => `${answers.map(answerLine).join("\n")}\n`}
      />
    </>
  );
}

/** A whole contest file. As in the terminal, the cases before a bad one still get their answers. */
export function usePaste(): VNode {
  const [text, setText] = useKept("pasted", "");
  const reading = useMemo(() => (text.trim() ? ask("read_cases", text) : NOTHING), [text]);
  const { value: cases, problem } = located(t("page.paste.label"), reading);
  const job = useJob("check_file", cases.length ? [text, cases.length, memoryLimit] : undefined);
  const answers = job.result?.answers;
  const [open, setOpen] = useKept("paste-open", false);
  return (
    <details class="card" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("page.paste.title")}</summary>
      <div class="stack">
        <Field
          label={t("page.paste.label")}
          value={text}
          rows={6}
          example={"1\n2 3 1 1\nDo Gae Gul\n4\n2"}
          problem={problem}
          change={setText}
        />
        <Working job={job} command={COMMAND} />
        {answers?.length ? <Answers cases={cases} answers={answers} /> : null}
        {answers && answers.length < cases.length && (
          <UseTerminal cause={t("page.paste.memory", answers.length + 1)} command={COMMAND} />
        )}
      </div>
    </details>
  );
}
