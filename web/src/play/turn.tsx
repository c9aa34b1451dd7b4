import type { VNode } from "preact";
import { PieceIcon } from "../board/piece";
import type { Choice, Move } from "../engine/calls";
import { useFocusRescue } from "../hooks";
import { Button } from "../parts/controls";
import { Sticks, ThrowKeys } from "../parts/sticks";
import { capitalised, say, t, throwName } from "../words";
import { chanceText } from "./graph";
import type { Match } from "./match";
import { lastToss, nextToss, YOU } from "./record";

/** In the order of the board, so that the list gives no hint away. */
export function inBoardOrder(choices: Choice[]): Choice[] {
  return [...choices].sort((a, b) => a.move.from - b.move.from);
}

/** The sentence without its "A throws Do: ", which every choice shares. */
function choiceText({ sentence, thrown }: Move): string {
  return capitalised(say(sentence).replace(t("move.throws", "A", throwName(thrown)), ""));
}

function Moves({ game, hinted, addMove }: Match): VNode {
  return (
    <div class="stack choices">
      {inBoardOrder(game.choices).map(({ move, win }) => {
        const best = hinted && win === game.choices[0]?.win;
        return (
          <button key={move.from} class={best ? "best" : ""} onClick={() => addMove(move)}>
            <span class="grow">{choiceText(move)}</span>
            {best && <span class="tag">{t("page.play.best")}</span>}
            {hinted && <strong>{chanceText(game, win)}</strong>}
          </button>
        );
      })}
    </div>
  );
}

function prompt({ game, realSticks }: Match): string {
  const thrown = game.choices[0]?.move.thrown;
  const yours = game.mover === YOU;
  if (thrown !== undefined)
    return t(yours ? "page.play.choose" : "play.engine-throws", throwName(thrown));
  if (realSticks) return t(yours ? "play.ask-your-throw" : "play.ask-engine-throw");
  return t(yours ? "page.play.your-turn" : "page.play.engine-turn");
}

/** The sticks as they last fell, and whatever you can do now. */
export function Turn(props: Match): VNode {
  const { record, game, realSticks, addThrow } = props;
  const actions = useFocusRescue();
  const toss = lastToss(record);
  const lastMove = game.turns.at(-1)?.move;
  const moveDue = game.choices.length > 0;
  const yours = game.mover === YOU;
  return (
    <div class="card">
      <div class="toss">
        <div key={record.throws.length} class="mat">
          <Sticks sticks={toss?.sticks ?? 0b0110} tossed />
          {toss && (
            <span class="call" aria-hidden="true">
              {throwName(toss.thrown)}
            </span>
          )}
        </div>
        <div role="status">
          <p class="note">{!moveDue && lastMove && `${say(lastMove.sentence)}.`}</p>
          <h3 class="row">
            <PieceIcon team={game.mover} />
            <span class="grow">{prompt(props)}</span>
          </h3>
        </div>
      </div>
      <div ref={actions} class="stack actions" aria-busy={props.busy}>
        {yours && moveDue && <Moves {...props} />}
        {!moveDue && realSticks && <ThrowKeys pick={addThrow} />}
        {yours && !moveDue && !realSticks && (
          <Button
            kind="primary"
            label={t("page.play.throw")}
            press={() => addThrow(nextToss(record).thrown)}
          />
        )}
      </div>
      <div class="row">
        <Button
          kind="quiet"
          icon="hint"
          label={t("page.play.hint")}
          off={!yours || !moveDue || props.hinted}
          press={props.hint}
        />
        <Button
          kind="quiet"
          icon="undo"
          label={t("page.undo")}
          off={!props.undo}
          press={() => props.undo?.()}
        />
      </div>
    </div>
  );
}
