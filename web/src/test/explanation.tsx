/** The right answer to one case, on the board and in words. */
import type { ComponentChildren, VNode } from "preact";
import { Board } from "../board/board";
import { diceScene } from "../board/scene";
import { caseCommand, caseLink, useVerdict } from "../check/case";
import { VerdictBoard, VerdictDetails, VerdictOutcome, VerdictTransport } from "../check/verdict";
import { diceCommand, PlanMoves, PlanTransport, useBestPlan } from "../dice/best";
import { CONTEST } from "../dice/dice";
import { linkTo } from "../link";
import { CopyButton } from "../parts/controls";
import { usePlayback } from "../parts/playback";
import { Working } from "../parts/working";
import { t } from "../words";
import type { Question } from "./judge";
import { inputFor } from "./suite";

function linkOf(question: Question): string {
  return Array.isArray(question)
    ? linkTo("dice", { rolls: question.join(" ") })
    : caseLink(question);
}

/** Empty lines are marked, since a program that reads by lines needs them. */
export function InputCard(props: {
  title: string;
  input: string;
  question?: Question;
  children?: ComponentChildren;
}): VNode {
  const { title, input, question, children } = props;
  return (
    <div class="card">
      <h3>{title}</h3>
      <pre class="case printed" tabindex={0} role="group" aria-label={title}>
        {input.split(/(?<=\n)/).map((line, i) => (
          <span key={i} data-empty={line === "\n" ? t("test.empty-line") : undefined}>
            {line}
          </span>
        ))}
      </pre>
      {children}
      <div class="row">
        <CopyButton label={t("test.copy-case")} text={() => input} />
        {question && (
          <a class="button" href={linkOf(question)}>
            {t("test.open-case")}
          </a>
        )}
      </div>
    </div>
  );
}

export function CaseCard({ question, title }: { question: Question; title: string }): VNode {
  return <InputCard title={title} input={inputFor([question])} question={question} />;
}

export function Explanation({ question }: { question?: Question }): VNode | null {
  const { pieces } = CONTEST;
  const [rolls, board] = Array.isArray(question) ? [question] : [undefined, question];
  const planJob = useBestPlan(pieces, rolls);
  const verdictJob = useVerdict(board);
  const [moves, verdict] = [planJob.result?.moves, verdictJob.result];
  const playback = usePlayback(moves ?? verdict?.steps);

  if (moves)
    return (
      <>
        <h3>{t("test.best-play")}</h3>
        <div class="replay">
          <Board scene={diceScene(pieces, moves.slice(0, playback.step))} />
          <PlanTransport moves={moves} playback={playback} />
        </div>
        <PlanMoves moves={moves} {...playback} />
      </>
    );
  if (board && verdict) {
    const shown = { question: board, verdict, playback };
    return (
      <>
        <h3>{t("test.why")}</h3>
        <div class="replay">
          <VerdictBoard {...shown} />
          <VerdictTransport {...shown} />
        </div>
        <VerdictOutcome verdict={verdict} />
        <VerdictDetails {...shown} />
      </>
    );
  }
  if (board) return <Working job={verdictJob} command={caseCommand(board)} />;
  return rolls ? <Working job={planJob} command={diceCommand(pieces, rolls)} /> : null;
}
