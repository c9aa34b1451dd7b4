/** The right answer to one case, on the board and in words. */
import type { VNode } from "preact";
import { Board } from "../board/board";
import { boardScene, diceScene } from "../board/scene";
import { caseCommand, caseLink, useVerdict } from "../check/case";
import { VerdictDetails, VerdictOutcome, VerdictStage } from "../check/verdict";
import { diceCommand, PlanMoves, PlanStage, useBestPlan } from "../dice/best";
import { facts } from "../engine/quick";
import { linkTo } from "../link";
import { CopyButton } from "../parts/controls";
import { usePlayback } from "../parts/playback";
import { Working } from "../parts/working";
import { t } from "../words";
import { inputFor, type Question } from "./suite";

/** Empty lines are marked, since a program that reads by lines needs them. */
export function CaseCard({ question, title }: { question: Question; title: string }): VNode {
  const input = inputFor([question]);
  const link = Array.isArray(question)
    ? linkTo("dice", { rolls: question.join(" ") })
    : caseLink(question);
  return (
    <div class="card">
      <h3>{title}</h3>
      <pre class="case">
        {input.split(/(?<=\n)/).map((line, i) => (
          <span key={i} data-empty={line === "\n" ? t("page.test.empty-line") : undefined}>
            {line}
          </span>
        ))}
      </pre>
      <div class="row">
        <CopyButton label={t("page.test.copy-case")} text={() => input} />
        <a href={link}>{t("page.test.open-case")}</a>
      </div>
    </div>
  );
}

export function useExplanation(
  question: Question | undefined,
  dice: boolean,
): { stage: VNode; details?: VNode } {
  const pieces = facts.contestPieces;
  const [rolls, board] = Array.isArray(question) ? [question] : [undefined, question];
  const planJob = useBestPlan(pieces, rolls);
  const verdictJob = useVerdict(board);
  const [moves, verdict] = [planJob.result?.moves, verdictJob.result];
  const playback = usePlayback(moves ?? verdict?.turns);

  if (moves)
    return {
      stage: <PlanStage {...{ pieces, moves, playback }} />,
      details: <PlanMoves moves={moves} {...playback} />,
    };
  if (board && verdict) {
    const shown = { question: board, verdict, playback };
    const details = (
      <>
        <VerdictOutcome verdict={verdict} />
        <VerdictDetails {...shown} />
      </>
    );
    return { stage: <VerdictStage {...shown} />, details };
  }
  return {
    stage: <Board scene={dice ? diceScene(pieces, []) : boardScene([[], []])} />,
    details: board ? (
      <Working job={verdictJob} command={caseCommand(board)} />
    ) : (
      rolls && <Working job={planJob} command={diceCommand(pieces, rolls)} />
    ),
  };
}
