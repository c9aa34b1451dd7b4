import type { VNode } from "preact";
import { Board } from "../board/board";
import { diceScene } from "../board/scene";
import { ask, facts } from "../engine/quick";
import { range } from "../hooks";
import { allValid, type Input, located, pieceCount } from "../input";
import { linkTo, type ViewProps } from "../link";
import { Button, Choice, Field, ListEditor, PiecesChoice } from "../parts/controls";
import { usePlayback } from "../parts/playback";
import { Outcome, View } from "../parts/view";
import { Working } from "../parts/working";
import { t } from "../words";
import { diceCommand, PlanMoves, PlanStage, useBestPlan } from "./best";
import { Die } from "./die";
import { AttemptStage, readAttempt } from "./own";

function randomRolls(): number[] {
  return range(facts.contestRolls).map(() => 1 + Math.floor(Math.random() * facts.diceFaces));
}

function RollsEditor(props: ViewProps & { pieces: Input<number>; rolls: Input<number[]> }): VNode {
  const { fields, edit, pieces, rolls } = props;
  const plan = fields.plan === undefined ? undefined : ""; // Other rolls need another plan.
  const set = (values: number[]) => edit({ rolls: values.join(" "), plan });
  return (
    <div class="card">
      <Choice
        legend={t("page.dice.mode")}
        options={[
          [false, t("page.dice.watch")],
          [true, t("page.dice.try")],
        ]}
        value={plan !== undefined}
        choose={(mine) => edit({ plan: mine ? "" : undefined })}
      />
      <PiecesChoice
        legend={t("page.dice.pieces")}
        pieces={pieces}
        most={facts.dice.mostPieces}
        choose={(count) => edit({ pieces: count, plan })}
      />
      <Field
        label={t("page.dice.rolls")}
        value={fields.rolls}
        example="1 2 3 4 1 2 3 4 1 2"
        problem={rolls.problem}
        change={(text) => edit({ rolls: text, plan })}
      />
      <div class="keys">
        {range(facts.diceFaces, 1).map((roll) => (
          <button
            key={roll}
            disabled={Boolean(rolls.problem)}
            onClick={() => set([...rolls.value, roll])}
          >
            <Die roll={roll} />
          </button>
        ))}
      </div>
      <ListEditor list={rolls} summary={t("page.dice.roll-count", rolls.value.length)} set={set} />
      <Button label={t("page.dice.random")} press={() => set(randomRolls())} />
    </div>
  );
}

/** With a `plan` field, even an empty one, the best score stays hidden until that plan is done. */
export function DiceView(props: ViewProps): VNode {
  const { fields, edit } = props;
  const pieces = pieceCount(fields.pieces, facts.contestPieces, facts.dice.mostPieces);
  const rolls = located(t("page.dice.rolls"), ask("read_rolls", fields.rolls ?? ""));
  const ready = allValid(pieces, rolls) && rolls.value.length > 0;
  const own = fields.plan !== undefined;
  const attempt =
    ready && own ? readAttempt(pieces.value, rolls.value, fields.plan ?? "") : undefined;
  const job = useBestPlan(
    pieces.value,
    ready && (!attempt || attempt.play.complete) ? rolls.value : undefined,
  );
  const best = job.result;
  const playback = usePlayback(attempt ? undefined : best?.moves);
  const shown = attempt?.play ?? best;
  const unused = shown?.complete ? rolls.value.length - shown.moves.length : 0;

  let stage = <Board scene={diceScene(pieces.value, [])} />;
  if (attempt) stage = <AttemptStage attempt={attempt} setPlan={(plan) => edit({ plan })} />;
  else if (best) stage = <PlanStage pieces={pieces.value} moves={best.moves} playback={playback} />;

  return (
    <View
      title={t("page.dice.title")}
      intro={t("page.dice.intro")}
      before={<RollsEditor {...props} pieces={pieces} rolls={rolls} />}
      stage={stage}
      after={
        <>
          <Working job={job} command={diceCommand(pieces.value, rolls.value)} />
          <div class="stack" aria-live="polite">
            {best && shown && (
              <Outcome
                seal={shown.score}
                good={shown.score === best.score}
                title={
                  attempt ? t("dice.yours", shown.score, best.score) : t("dice.best", best.score)
                }
              >
                {unused > 0 && <p>{t("dice.unused", unused)}</p>}
                {attempt && (
                  <a href={linkTo("dice", { ...fields, plan: undefined })}>
                    {t("page.dice.see-best")}
                  </a>
                )}
              </Outcome>
            )}
          </div>
          {attempt && <PlanMoves moves={attempt.play.moves} step={attempt.play.moves.length} />}
          {best && !attempt && <PlanMoves moves={best.moves} {...playback} />}
        </>
      }
    />
  );
}
