/** One position to find the best move in. The answer stays hidden until it is found or asked for. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, Position } from "yutnori/core";
import { Board } from "../board/board";
import { PieceIcon } from "../board/piece";
import { gameScene, squareInWords } from "../board/scene";
import { playEffect } from "../effects/sound";
import type { Names } from "../games/seats";
import { useFocusRescue } from "../hooks";
import { Button } from "../parts/controls";
import { usePicker, withThrow } from "../parts/picker";
import { Bank } from "../parts/sticks";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { pointsText, t, throwName } from "../words";
import { asked, useEngine } from "../work/ask";
import { comparisonDrawn, dangersDrawn, type Drawn, merged, Reason } from "./reason";

export interface ExerciseProps {
  position: Position;
  flat?: number;
  names?: Names;
  /** The move that was made in the game, if this is someone's mistake. */
  played?: string;
  title: string;
  /** Beside the title: a count, or a choice of theme. */
  aside?: ComponentChildren;
  /** Called at each wrong try, hint or look at the answer, and when the move is found. */
  onAttempt?: (right: boolean) => void;
  nextLabel: string;
  next: () => void;
  children?: ComponentChildren;
}

/** Names the piece to move. If every move is that piece's, names the throw, or else the square. */
function hintFor(position: Position, best: Move): string {
  const others = position.moves().filter((move) => move !== best);
  if (others.some(({ origin }) => origin !== best.origin))
    return best.origin === "w"
      ? t("learn.hint-new")
      : t("learn.hint-piece", squareInWords(best.origin));
  if (others.some((move) => move.throw !== best.throw))
    return t("learn.hint-throw", throwName(best.throw));
  return t("learn.hint-way", squareInWords(best.route[0] ?? best.destination));
}

/** The state of an attempt. The library grades each try, so any move as good as the best is right. */
function useAttempt({ position, flat, names, played, onAttempt }: ExerciseProps) {
  const [tried, setTried] = useState<Move>();
  const [help, setHelp] = useState<"hint" | "answer">();
  const question = asked(position, flat, names);
  const job = useEngine(position, "advise", [question, played]);
  const verdict = useEngine(position, "grade", tried && [question, tried.notation]).result;
  const found = verdict?.grade === "best";
  useLayoutEffect(() => {
    if (verdict) onAttempt?.(found);
    if (found) playEffect("right");
  }, [tried, verdict?.grade]);
  const ask = (wanted: typeof help) => {
    onAttempt?.(false);
    setHelp(wanted);
  };
  const ranked = job.result?.moves[0];
  const best = found ? tried : ranked && position.move(ranked.move);
  return {
    job,
    tried,
    setTried,
    verdict,
    found,
    best,
    help,
    ask,
    over: found || help === "answer",
  };
}

type Attempt = ReturnType<typeof useAttempt>;

function Feedback({ position, played, attempt }: ExerciseProps & { attempt: Attempt }): VNode {
  const { tried, verdict, best, help, over, job } = attempt;
  if (over && job.result) return <Reason position={position} advice={job.result} />;
  const miss =
    tried &&
    verdict &&
    t(
      verdict.grade === "slip" ? "learn.close" : "learn.wrong",
      withThrow(tried),
      pointsText(verdict.cost),
    );
  const task = played ? t("learn.was-played", withThrow(position.move(played))) : t("learn.task");
  return (
    <p class="reason">
      {miss ? <strong class="wrong">{miss}</strong> : help !== "hint" && task}{" "}
      {help === "hint" && best && hintFor(position, best)}
    </p>
  );
}

function drawing({ position, played }: ExerciseProps, attempt: Attempt, choices: Drawn): Drawn {
  const { best, verdict, over, job } = attempt;
  if (!over || !best) return verdict ? merged(choices, dangersDrawn(verdict.reason)) : choices;
  const mistake = played ? position.move(played) : undefined;
  return comparisonDrawn(best, mistake === best ? undefined : mistake, job.result);
}

/** Give each exercise its own key. */
export function Exercise(props: ExerciseProps): VNode {
  const { position, names, title, next, nextLabel } = props;
  const attempt = useAttempt(props);
  const { best, found, over, help, ask } = attempt;
  const picker = usePicker(over ? undefined : position, attempt.setTried, { names });
  const area = useFocusRescue();
  const outcome = best && t(found ? "learn.right" : "learn.answer", withThrow(best));
  const controls = (
    <>
      <div class="status" role="status">
        <h3 class={found ? "prompt right" : "prompt"}>
          <PieceIcon team={position.turn} names={names} />
          <span class="grow">{over ? outcome : t("learn.find")}</span>
          {!over && <Bank bank={position.bank} />}
        </h3>
        <Feedback {...props} attempt={attempt} />
      </div>
      <div ref={area} class="actions">
        <Working job={attempt.job} command="yut odds" />
        {over ? <Button kind="primary" label={nextLabel} press={next} /> : picker.buttons}
      </div>
      <div class="toolbar tools">
        <Button
          kind="quiet"
          icon="hint"
          label={t("hint")}
          off={over || help === "hint"}
          press={() => ask("hint")}
        />
        <Button
          kind="quiet"
          icon="eye"
          label={t("learn.show")}
          off={over}
          press={() => ask("answer")}
        />
        <Button kind="quiet" once icon="forward" label={t("learn.skip")} off={over} press={next} />
      </div>
    </>
  );
  const head = (
    <div class="row">
      <strong class="grow">{title}</strong>
      {props.aside}
    </div>
  );
  const board = (
    <Board scene={gameScene(position, { names })} {...drawing(props, attempt, picker.board)} />
  );
  return (
    <View kind="exercise" title={title} {...{ head, board, controls }}>
      {props.children}
    </View>
  );
}
