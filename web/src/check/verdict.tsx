/** The board check's answer: its seal, its board and its details. */
import type { VNode } from "preact";
import { type Case, Rules } from "yutnori/core";
import { Board } from "../board/board";
import { boardScene, gameScene } from "../board/scene";
import { GameMoves, told } from "../parts/game-moves";
import { type Playback, Transport } from "../parts/playback";
import { rulesInWords } from "../parts/rules";
import { Sticks, sticksFor } from "../parts/sticks";
import { Outcome } from "../parts/view";
import { answerWord, say, t, throwName, throwsText } from "../words";
import { caseLink, type Verdict } from "./case";

interface VerdictProps {
  question: Case;
  verdict: Verdict;
  playback: Playback;
}

/** What each forgotten throw may have been. */
function guesses(question: Case | undefined, { game }: Verdict): string[] {
  const thrown = game?.events.filter(({ move }) => !move) ?? [];
  return thrown.flatMap((event, i) =>
    question?.throws[i] === "?" ? t("check.forgotten", i + 1, throwName(event.throw)) : [],
  );
}

export function VerdictOutcome(props: {
  verdict: Verdict;
  question?: Case;
  announce?: boolean;
}): VNode {
  const { possible } = props.verdict;
  const forgotten = guesses(props.question, props.verdict).join(" ");
  return (
    <Outcome
      seal={answerWord(possible)}
      good={possible}
      title={t(possible ? "check.yes" : "check.no")}
      attention={props.announce ? "focus" : undefined}
    >
      {forgotten && <p>{forgotten}</p>}
    </Outcome>
  );
}

/** A YES played back, or the board that got a NO. */
export function VerdictBoard({ question, verdict, playback }: VerdictProps): VNode {
  if (!verdict.game || !verdict.steps.length) return <Board scene={boardScene(question)} />;
  const event = verdict.steps[playback.step - 1];
  return (
    <Board
      scene={gameScene(event?.after ?? verdict.game.start, {
        move: event?.move,
        step: playback.step,
      })}
    />
  );
}

export function VerdictTransport({ verdict, playback }: VerdictProps): VNode {
  if (!verdict.steps.length)
    return <p class="card">{verdict.possible ? t("check.no-moves") : say(verdict.description)}</p>;
  const event = verdict.steps[playback.step - 1];
  return (
    <Transport
      playback={playback}
      picture={event && <Sticks flatSides={sticksFor(event.throw)} rules={event.after.rules} />}
      caption={event && told(event)}
    />
  );
}

function Game({ verdict, playback }: VerdictProps): VNode {
  const { bank = [], turn = "A" } = verdict.game?.position ?? {};
  const unspent = bank.length ? t("check.unspent", turn, throwsText(bank)) : [];
  return (
    <>
      <p class="note">{[say(verdict.description)].concat(unspent).join(" ")}</p>
      <GameMoves steps={verdict.steps} {...playback} />
    </>
  );
}

/** The moves of a YES, or the other rules and nearest boards of a NO. */
export function VerdictDetails(props: VerdictProps): VNode {
  const { question, verdict } = props;
  if (verdict.possible) return <Game {...props} />;
  return (
    <div class="card">
      {verdict.otherRules.map(({ rules, description }) => (
        <a key={rules} class="button" href={caseLink({ ...question, rules })}>
          {say(description)}
        </a>
      ))}
      {verdict.nearest.length > 0 && <h3>{t("check.nearest")}</h3>}
      {verdict.nearest.map(({ a, b, description }, i) => (
        <a key={i} class="nearest" href={caseLink({ ...question, a: [...a], b: [...b] })}>
          <Board scene={boardScene({ a, b })} />
          <span>
            {say(description)}.<span class="action">{t("check.see-game")}</span>
          </span>
        </a>
      ))}
      {!verdict.nearestExact && <p class="note">{t("check.nearest-inexact")}</p>}
      <p class="note">
        {t("check.rules")} {rulesInWords(Rules.parse(question.rules)).join(" ")}
      </p>
    </div>
  );
}
