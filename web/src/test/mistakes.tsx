/** Where a wrong program goes wrong, and the likely cause, as the judge finds them. */
import type { VNode } from "preact";
import { Board } from "../board/board";
import { DICE, type Place, YUT } from "../board/layout";
import type { Scene } from "../board/scene";
import { Button } from "../parts/controls";
import { Working } from "../parts/working";
import { capitalised, type Key, say, t } from "../words";
import { judge } from "../work/desks";
import { useJob } from "../work/job";
import type { Sentence } from "../work/judge.worker";
import type { Answer } from "./mark";
import { type Question, type SetName, SETS, type Trial } from "./suite";

const TITLES: Partial<Record<Sentence["kind"], Key>> = {
  name: "test.likely",
  place: "test.placed",
};
const LEAD_INS: Partial<Record<Sentence["kind"], Key>> = {
  alternative: "test.or",
  guess: "test.guess",
};

/** One piece that has just made the move. */
function moveScene(set: SetName, places: Place[]): Scene {
  const [origin = "", place = origin] = [places[0], places.at(-1)];
  return {
    layout: set === "dice" ? DICE : YUT,
    teams: 1,
    tokens: [{ place, index: 0, team: "A", label: "!" }],
    description: t("test.faulty-move", origin, place),
    trail: { team: "A", places },
    step: -1,
  };
}

function sentenceText({ kind, words }: Sentence): string {
  const leadIn = LEAD_INS[kind];
  return leadIn ? t(leadIn, say(words)) : capitalised(say(words));
}

export function Mistakes(props: {
  set: SetName;
  answers: Answer[];
  /** How many of the answers are to the suite itself. The rest were asked for here. */
  unprompted: number;
  /** Absent while earlier inputs of this kind await their output, and after the last round. */
  ask?: (trials: Trial[]) => void;
}): VNode {
  const { set, answers, unprompted, ask } = props;
  const job = useJob(judge, "explain", [
    SETS.indexOf(set),
    answers.map(({ question, given }): [Question, string] => [question, given]),
    unprompted,
  ]);
  if (!job.result) return <Working job={job} command={`yut judge ${set} Main.java`} />;
  const { sentences, move, unexplained, next } = job.result;
  const title = sentences[0] && TITLES[sentences[0].kind];
  return (
    <div class="card mistakes">
      <h3>{t(title ?? "test.unnamed")}</h3>
      {sentences.map((sentence, i) => (
        <p key={i}>{sentenceText(sentence)}</p>
      ))}
      {move.length > 0 && <Board scene={moveScene(set, move)} />}
      {unexplained > 0 && <p class="note">{t("test.unexplained", unexplained)}</p>}
      {!title && !(next.length && ask) && <p class="note">{t("test.no-model")}</p>}
      {next.length > 0 && ask && (
        <>
          <p class="note">{t(title ? "test.confirm" : "test.tell-more")}</p>
          <Button label={t("test.more", next.length)} press={() => ask(next)} />
        </>
      )}
    </div>
  );
}
