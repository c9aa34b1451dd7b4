import type { VNode } from "preact";
import { Board } from "../board/board";
import { boardScene, gameScene } from "../board/scene";
import type { Case, Verdict } from "../engine/calls";
import { GameMoves } from "../parts/game-moves";
import { type Playback, Transport } from "../parts/playback";
import { Sticks, sticksFor } from "../parts/sticks";
import { Outcome } from "../parts/view";
import { answerWord, say, t } from "../words";
import { caseLink } from "./case";

interface VerdictProps {
  question: Case;
  verdict: Verdict;
  playback: Playback;
}

export function VerdictOutcome({
  verdict,
  announce,
}: {
  verdict: Verdict;
  announce?: boolean;
}): VNode {
  const { possible, turns, reason } = verdict;
  const title = t(possible ? "page.check.yes" : "page.check.no");
  return (
    <Outcome
      seal={answerWord(possible)}
      good={possible}
      title={title}
      attention={announce ? "focus" : undefined}
    >
      <p>{possible && !turns.length ? t("check.no-throws") : say(reason)}</p>
    </Outcome>
  );
}

/** A YES played back, or the board that got a NO. */
export function VerdictStage({ question, verdict, playback }: VerdictProps): VNode {
  if (!verdict.turns.length) return <Board scene={boardScene(question.board)} />;
  const move = verdict.turns[playback.step - 1]?.move;
  return (
    <>
      <Board scene={gameScene(verdict, playback.step)} />
      <Transport
        playback={playback}
        picture={move && <Sticks sticks={sticksFor(move.thrown)} />}
        caption={move && `${say(move.sentence)}.`}
      />
    </>
  );
}

/** The moves of a YES, or the nearest boards of a NO. */
export function VerdictDetails({ question, verdict, playback }: VerdictProps): VNode {
  if (verdict.possible) return <GameMoves game={verdict} {...playback} />;
  return (
    <div class="card">
      {verdict.nearest.length > 0 && <h3>{t("check.nearest")}</h3>}
      {verdict.nearest.map(({ board, sentence }, i) => (
        <a key={i} class="nearest" href={caseLink({ ...question, board })}>
          <Board scene={boardScene(board)} />
          <span>
            {say(sentence)}.<span class="action">{t("page.check.see-game")}</span>
          </span>
        </a>
      ))}
      {!verdict.nearestExact && <p class="note">{t("check.nearest-inexact")}</p>}
      <p class="note">{t("check.rules")}</p>
    </div>
  );
}
