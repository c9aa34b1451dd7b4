/** The right answer to one case, on the board and in words. */
import type { VNode } from "preact";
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
          <span key={i} data-empty={line === "\n" ? t("test.empty-line") : undefined}>
            {line}
          </span>
        ))}
      </pre>
      <div class="row">
        <CopyButton label={t("test.copy-case")} text={() => input} />
        <a class="button" href={link}>
          {t("test.open-case")}
        </a>
      </div>
    </div>
  );
}

export function useExplanation(question: Question | undefined): {
  board?: VNode;
  controls?: VNode;
  details?: VNode;
} {
  const { pieces } = CONTEST;
  const [rolls, board] = Array.isArray(question) ? [question] : [undefined, question];
  const planJob = useBestPlan(pieces, rolls);
  const verdictJob = useVerdict(board);
  const [moves, verdict] = [planJob.result?.moves, verdictJob.result];
  const playback = usePlayback(moves ?? verdict?.steps);

  if (moves)
    return {
      board: <Board scene={diceScene(pieces, moves.slice(0, playback.step))} />,
      controls: <PlanTransport moves={moves} playback={playback} />,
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
    return {
      board: <VerdictBoard {...shown} />,
      controls: <VerdictTransport {...shown} />,
      details,
    };
  }
  if (board) return { details: <Working job={verdictJob} command={caseCommand(board)} /> };
  return { details: rolls && <Working job={planJob} command={diceCommand(pieces, rolls)} /> };
}
