import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Rules } from "yutnori/core";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { useAbout, useFocusRescue } from "../hooks";
import type { Fields, ViewKind, ViewProps } from "../link";
import { Button, Problem } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { GameMoves, stepsOf } from "../parts/game-moves";
import { Graph } from "../parts/graph";
import { usePicker } from "../parts/picker";
import { USUAL_RULES } from "../parts/rules";
import { enterable, ThrowKeys } from "../parts/sticks";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { t } from "../words";
import { engine } from "../work/desks";
import { useJob } from "../work/job";
import { Guide } from "./guide";
import { asked, type Match, useEngineTurn, useMatch } from "./match";
import { describeGame, randomSeed, readGame, reviewLink } from "./saved";
import { anew, Setup, SticksChoice } from "./setup";
import { Turn } from "./turn";

const COMMAND = "yut play";

export function gameSummary(fields: Fields): string | undefined {
  if (!fields.throws) return undefined;
  const { value: game, problem } = readGame(fields);
  return game.events.length ? describeGame(game) : problem;
}

/** Whatever a person can do now. The keys give each event its own controls. */
function Actions(props: Match & { choices: VNode; again: () => void }): VNode | null {
  const { game, realSticks, addThrow } = props;
  const { rules, winner, throwDue, turn } = game.position;
  if (winner)
    return (
      <div class="pair">
        <Button kind="primary" label={t("play.again")} press={props.again} />
        <a class="button" href={reviewLink(game)}>
          {t("play.review")}
        </a>
      </div>
    );
  if (throwDue && realSticks)
    return <ThrowKeys rules={rules} throws={enterable(rules)} pick={addThrow} />;
  if (!props.isHuman(turn)) return null;
  return throwDue ? (
    <Button kind="primary" label={t("play.throw")} press={() => addThrow()} />
  ) : (
    props.choices
  );
}

/** The last graph stays while the next is worked out. */
function Chances({ game, level }: Match): VNode | null {
  const job = useJob(engine, "chances", [useMemo(() => game.toString(), [game])]);
  const shown = useRef<{ seed: unknown; result: typeof job.result }>();
  if (job.result) shown.current = { seed: game.seed, result: job.result };
  const result = shown.current?.seed === game.seed && !job.failure && shown.current.result;
  if (!result) return <Working job={job} command={COMMAND} />;
  return <Graph title={t(level ? "chance.yours" : "chance.of-a")} {...result} />;
}

function Details({ match, fields, edit }: ViewProps & { match: Match }): VNode {
  const { game } = match;
  const steps = stepsOf(game.events);
  return (
    <>
      {!match.problem && <Chances {...match} />}
      <div class="card">
        <p class="note">{describeGame(game)}</p>
        <SticksChoice
          real={match.realSticks}
          choose={(real) => edit({ sticks: real ? "real" : undefined })}
        />
        {steps.length > 0 && (
          <a class="button" href={reviewLink(game)}>
            {t("play.review-or-save")}
          </a>
        )}
      </div>
      <GameMoves steps={steps} step={steps.length} />
      <Earlier title={t("play.earlier")} view="play" fields={fields} summary={gameSummary} />
    </>
  );
}

function Tools({
  match,
  hint,
  fields,
  visit,
  replace,
}: ViewProps & { match: Match; hint?: () => void }): VNode {
  const [dialog, setDialog] = useAbout<"setup" | "guide">(visit);
  const { rules } = match.game.start;
  const close = () => setDialog();
  return (
    <>
      <div class="toolbar">
        <Button
          kind="quiet"
          icon="undo"
          label={t("undo")}
          off={!match.undo}
          press={() => match.undo?.()}
        />
        <Button
          kind="quiet"
          icon="hint"
          label={t("play.hint")}
          off={!hint}
          press={() => hint?.()}
        />
        {fields.from === "review" ? (
          <a class="button quiet" href="#review">
            {t("review.back")}
          </a>
        ) : (
          <Button
            kind="quiet"
            icon="help"
            label={t("play.rules")}
            press={() => setDialog("guide")}
          />
        )}
        <Button kind="quiet" icon="add" label={t("play.new")} press={() => setDialog("setup")} />
      </div>
      {dialog === "setup" && (
        <Setup
          match={match}
          rules={fields.rules ? rules : Rules.parse(USUAL_RULES)}
          start={replace}
          close={close}
        />
      )}
      {dialog === "guide" && <Guide rules={rules} close={close} />}
    </>
  );
}

function PlayView(props: ViewProps): VNode {
  const match = useMatch(props);
  const { game, problem } = match;
  const { position, events } = game;
  const [hinted, setHinted] = useAbout<boolean>(game);
  const choosing = !problem && match.isHuman(position.turn) && position.moves().length > 0;
  const engineTurn = useEngineTurn(match);
  const hint = useJob(engine, "rank", hinted ? [asked(position, game.flat)] : undefined);
  const picker = usePicker(
    choosing ? position : undefined,
    (move) => match.addMove(move.notation),
    hint.result,
  );
  const area = useFocusRescue();
  const moves = events.filter(({ move }) => move);
  const controls = (
    <>
      <div ref={area} class="actions">
        <Problem text={problem} />
        <Working job={hinted ? hint : engineTurn} command={COMMAND} />
        {!problem && (
          <Actions
            key={events.length}
            {...match}
            choices={picker.buttons}
            again={() => props.replace(anew())}
          />
        )}
      </div>
      <Tools
        {...props}
        match={match}
        hint={choosing && !hinted ? () => setHinted(true) : undefined}
      />
    </>
  );
  return (
    <View
      kind="play"
      title={t("play.title")}
      intro={t("play.intro")}
      head={<Turn {...match} />}
      board={
        <Board scene={gameScene(position, moves.at(-1)?.move, moves.length)} {...picker.board} />
      }
      controls={controls}
    >
      <Details {...props} match={match} />
    </View>
  );
}

export const PLAY: ViewKind = {
  View: PlayView,
  fresh: () => ({ rules: USUAL_RULES, pieces: "4", seed: randomSeed(), b: "medium" }),
  summary: gameSummary,
};
