/** Where a wrong program goes wrong, and the likely cause, as the judge finds them. */
import type { ComponentChildren, VNode } from "preact";
import { Board } from "../board/board";
import { DICE, type Place, YUT } from "../board/layout";
import type { Scene } from "../board/scene";
import { Button } from "../parts/controls";
import { Working } from "../parts/working";
import { say, t } from "../words";
import { judge } from "../work/desks";
import { useJob } from "../work/job";
import type { Answer, SetName, Told, Trial } from "./judge";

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

export function Causes(props: {
  set: SetName;
  told: Told;
  children?: ComponentChildren;
}): VNode | null {
  const { set, told, children } = props;
  if (!told.sentences.length && !children) return null;
  return (
    <div class="card mistakes">
      <h3>{t("test.cause")}</h3>
      {told.sentences.map(({ kind, words }, i) => (
        <p key={i} class={kind === "remark" || kind === "move" ? "note" : kind}>
          {say(words)}
        </p>
      ))}
      {told.move.length > 0 && <Board scene={moveScene(set, told.move)} />}
      {children}
    </div>
  );
}

/** For pasted answers, which may need more cases than the suite has. */
export function Mistakes(props: {
  set: SetName;
  answers: Answer[];
  /** How many of the answers are to the suite itself. The rest were asked for here. */
  unprompted: number;
  /** Absent while earlier inputs of this kind await their output, and after the last round. */
  ask?: (trials: Trial[]) => void;
  isLastRound: boolean;
}): VNode {
  const { set, answers, unprompted, ask, isLastRound } = props;
  const job = useJob(judge, "explain", [set, answers, unprompted]);
  if (!job.result) return <Working job={job} command={`yut judge ${set} Main.java`} />;
  const { trials: next, sentences } = job.result;
  return (
    <Causes set={set} told={job.result}>
      {!sentences.length && <p>{t("test.no-model")}</p>}
      {next.length > 0 && ask && (
        <>
          <p class="note">{t("test.tell-more")}</p>
          <Button once label={t("test.more", next.length)} press={() => ask(next)} />
        </>
      )}
      {next.length > 0 && isLastRound && (
        <>
          <p class="note">{t("test.all-known")}</p>
          <pre class="command">yut judge {set} Main.java</pre>
        </>
      )}
    </Causes>
  );
}
