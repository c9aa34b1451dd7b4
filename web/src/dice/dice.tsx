/** The view of the dice puzzle. */
import type { VNode } from "preact";
import { type DicePlay, LIMITS, readRolls } from "yutnori/core";
import { Board } from "../board/board";
import { diceScene } from "../board/scene";
import { range } from "../hooks";
import { cutShort, firstProblem, type Input, pieceCount, reading } from "../input";
import type { Fields, ViewKind, ViewProps } from "../link";
import { keepFocus, useCaret } from "../parts/caret";
import { Button, Choice, ClearButton, PiecesChoice, Problem } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { Field } from "../parts/field";
import { usePlayback } from "../parts/playback";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { t } from "../words";
import { diceCommand, PlanMoves, PlanTransport, useBestPlan } from "./best";
import { Die } from "./die";
import { type Attempt, AttemptBoard, AttemptControls, readAttempt } from "./own";

export const CONTEST = { pieces: 4, rolls: 10 };

function summary({ rolls, plan }: Fields): string | undefined {
  return rolls && (plan ? t("dice.summary", cutShort(rolls), cutShort(plan)) : cutShort(rolls));
}

function RollsEditor(props: ViewProps & { rolls: Input<number[]> }): VNode {
  const { rolls: text = "" } = props.fields;
  const planned = props.fields.plan ? (props.fields.planned ?? text) : undefined;
  const change = (rolls: string) => props.edit({ rolls, planned });
  const replace = (rolls: string) => props.replace({ rolls, planned });
  const { box, insert, erase } = useCaret<HTMLInputElement>(text, change);
  const random = () =>
    range(CONTEST.rolls).map(() => 1 + Math.floor(Math.random() * LIMITS.diceFaces));
  return (
    <>
      <div class="entry-row">
        <Field
          box={box}
          terse
          label={t("dice.rolls")}
          value={text}
          example={t("dice.example")}
          problem={props.rolls.problem}
          change={change}
          enter={() => document.querySelector<HTMLElement>(".controls button")?.focus()}
        />
        <ClearButton text={text} set={replace} />
      </div>
      <div class="keys" onMouseDown={keepFocus}>
        {range(LIMITS.diceFaces, 1).map((roll) => (
          <button key={roll} onClick={() => insert(String(roll))}>
            <Die roll={roll} />
          </button>
        ))}
        <Button kind="bare" icon="erase" label={t("erase")} off={!text} press={erase} />
        <Button kind="quiet" label={t("dice.random")} press={() => replace(random().join(" "))} />
      </div>
    </>
  );
}

function Settings({
  fields,
  edit,
  pieces,
  own,
}: ViewProps & { pieces: Input<number>; own: boolean }): VNode {
  const watch = fields.plan ? { watch: "1" } : { plan: undefined };
  return (
    <div class="card">
      <Choice
        legend={t("dice.mode")}
        terse
        options={[
          [false, t("dice.watch")],
          [true, t("dice.try")],
        ]}
        value={own}
        choose={(mine) => edit(mine ? { plan: fields.plan ?? "", watch: undefined } : watch)}
      />
      <PiecesChoice
        legend={t("dice.pieces")}
        pieces={pieces}
        most={LIMITS.dicePieces}
        choose={(count) => edit({ pieces: count })}
      />
    </div>
  );
}

function score(best?: DicePlay, attempt?: Attempt): string | undefined {
  if (!attempt) return best && t("dice.best", best.score);
  const { play, rolls, made } = attempt;
  if (!play.complete)
    return t("dice.prompt", play.score, rolls[made.length] ?? "", made.length + 1, rolls.length);
  return best && t("dice.yours", play.score, best.score);
}

/** With a `plan` field, even an empty one, the best score stays hidden until that plan is done. */
function DiceView(props: ViewProps): VNode {
  const { fields } = props;
  const pieces = pieceCount(fields.pieces, CONTEST.pieces, LIMITS.dicePieces);
  const rolls = reading(t("dice.rolls"), () => readRolls(fields.rolls ?? ""), []);
  const problem = firstProblem(pieces, rolls);
  const ready = !problem && rolls.value.length > 0;
  const own = fields.plan !== undefined && !fields.watch;
  const attempt =
    ready && own
      ? readAttempt(pieces.value, rolls.value, fields.plan ?? "", fields.planned)
      : undefined;
  const job = useBestPlan(
    pieces.value,
    ready && (!attempt || attempt.play.complete) ? rolls.value : undefined,
  );
  const best = job.result;
  const playback = usePlayback(attempt ? undefined : best?.moves);
  const shown = attempt?.play ?? best;
  const unused = shown?.complete ? rolls.value.length - shown.moves.length : 0;
  const setPlan = (plan: number[]) => {
    const continues = plan.join().startsWith(fields.plan ?? "");
    (continues ? props.edit : props.replace)({ plan: plan.join(), planned: undefined });
  };
  const scene = diceScene(pieces.value, best?.moves.slice(0, playback.step) ?? []);
  return (
    <View
      kind="dice"
      title={t("dice.title")}
      intro={t("dice.intro")}
      head={
        <>
          <RollsEditor {...props} rolls={rolls} />
          <h3 class="score" aria-live="polite">
            {score(best, attempt) ?? (!ready && !problem && t("dice.empty"))}
          </h3>
          <Problem text={problem} />
        </>
      }
      board={
        attempt ? <AttemptBoard attempt={attempt} setPlan={setPlan} /> : <Board scene={scene} />
      }
      controls={
        <>
          <Working job={job} command={diceCommand(pieces.value, rolls.value)} />
          {attempt && best && (
            <Button label={t("dice.see-best")} press={() => props.step({ watch: "1" })} />
          )}
          {attempt && <AttemptControls attempt={attempt} setPlan={setPlan} />}
          {!attempt && best && <PlanTransport moves={best.moves} playback={playback} />}
        </>
      }
    >
      <Settings {...props} pieces={pieces} own={own} />
      {unused > 0 && <p class="note">{t("dice.unused", unused)}</p>}
      {attempt && <PlanMoves moves={attempt.play.moves} step={attempt.made.length} />}
      {best && !attempt && <PlanMoves moves={best.moves} {...playback} />}
      <Earlier title={t("dice.earlier")} view="dice" fields={fields} summary={summary} />
    </View>
  );
}

export const DICE: ViewKind = { View: DiceView, fresh: () => ({ rolls: "" }), summary };
