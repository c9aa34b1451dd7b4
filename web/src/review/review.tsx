/** The view that reviews a stored game or a record, a move at a time. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, GameEvent } from "yutnori/core";
import { bestLink } from "../best/position";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { branchedGame, continuedGame, openReview, playLink } from "../games/opening";
import { movesOf } from "../games/seats";
import { findGame } from "../games/shelf";
import { type Advice, comparisonDrawn, type Drawn } from "../learn/reason";
import { linkTo, type ViewKind, type ViewProps } from "../link";
import { Button } from "../parts/controls";
import { GameMoves, stepsOf } from "../parts/game-moves";
import { Icon } from "../parts/icon";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { spoken, t } from "../words";
import { asked, useEngine } from "../work/ask";
import { costliestFirst, type Decision, decisionsOf, worthLearning } from "./decisions";
import { Mistakes } from "./mistakes";
import { EarlierRecords, readRecord, RecordEditor, recordSummary, SaveButtons } from "./record";
import { CostlyMoves, Grade, Ledger } from "./report";
import { Stepper, type Stop, StopText, StopTitle } from "./stepper";

function drawing({ event, decision }: Stop, advice?: Advice): Drawn {
  if (decision && decision.grade !== "best")
    return comparisonDrawn(decision.best, decision.played, advice);
  return event ? { arrows: [{ move: event.move, kind: "advised" }] } : {};
}

/** At a move, play starts a new game from there. At the end, it goes on with this one. */
function Tools(props: ViewProps & { stop: Stop; mistakes: Decision[] }): VNode {
  const { fields, stop, mistakes } = props;
  const { record = "" } = fields;
  const { game, event } = stop;
  const position = event?.before ?? game.position;
  const learn = () => props.step({ learn: mistakes[0]?.number.toString() });
  const branch = () =>
    event && props.go(playLink(branchedGame(record, game.events.indexOf(event), linkBack(props))));
  return (
    <div class="toolbar tools">
      <Button
        kind="quiet"
        icon="target"
        label={t("learn.title")}
        off={!mistakes.length}
        press={learn}
      />
      {!position.winner && (
        <a class="button quiet" href={bestLink(position, game.flat)}>
          <Icon name="search" />
          {t("review.to-best")}
        </a>
      )}
      {event && <Button kind="quiet" icon="play" label={t("review.play-on")} press={branch} />}
    </div>
  );
}

/** A stored game's own record need not be kept twice. */
function linkBack({ fields: { game, record, at } }: ViewProps): string {
  return linkTo("review", game ? { game, at } : { record, at });
}

function RecordTools(props: ViewProps & { game: Game }): VNode {
  const { record = "", game: id } = props.fields;
  const resume = () => props.go(playLink(findGame(id) ?? continuedGame(record, linkBack(props))));
  return (
    <div class="row">
      {!props.game.position.winner && (
        <Button icon="play" label={t("review.resume")} press={resume} />
      )}
      <SaveButtons record={record} />
      <Button icon="keyboard" label={t("review.edit")} press={() => props.step({ edit: "1" })} />
    </div>
  );
}

function Moves(props: Stop & { decisions: Decision[]; seek: (at: number) => void }): VNode {
  const { game, event, decisions, seek } = props;
  const steps = stepsOf(game.events);
  const moves: GameEvent[] = movesOf(steps);
  const remark = (step: GameEvent) => {
    const decision = decisions[moves.indexOf(step)];
    return decision && decision.grade !== "best" && <Grade {...decision} />;
  };
  return (
    <GameMoves
      {...{ steps, remark, names: game.names }}
      step={event ? steps.indexOf(event) + 1 : 0}
      seek={(step) => seek(movesOf(steps.slice(0, step - 1)).length + 1)}
    />
  );
}

function Reviewing(props: ViewProps & { game: Game }): VNode {
  const { game, fields } = props;
  const { names, flat } = game;
  const job = useEngine(game.start, "review", [fields.record ?? ""]);
  const report = job.result;
  const decisions = useMemo(() => (report ? decisionsOf(game, report) : []), [game, report]);
  const costly = costliestFirst(game, decisions);
  const mistakes = worthLearning(game, decisions);
  const moves = movesOf(game.events);
  const isStop = /^[1-9]\d*$/.test(fields.at ?? "");
  const at = Math.min(
    isStop ? Number(fields.at) : (costly[0]?.number ?? Infinity),
    moves.length + 1,
  );
  const [event, decision] = [moves[at - 1], decisions[at - 1]];
  const stop = { game, at, event, decision };
  const why = decision && decision.grade !== "best" ? decision : undefined;
  const advice = useEngine(
    game.start,
    "advise",
    why && [asked(why.before, flat, names), why.played.notation],
  );
  const seek = (to: number) => props.edit({ at: String(to) });
  const jump = (to: number) => {
    seek(to);
    scrollTo(0, 0);
  };
  const learning = decisions[Number(fields.learn) - 1];
  if (learning) return <Mistakes {...props} mistakes={mistakes} shown={learning} />;
  const scene = gameScene(event?.before ?? game.position, {
    move: moves[at - 2]?.move,
    step: at,
    names,
  });
  const controls = (
    <>
      <StopText {...stop} exact={Boolean(report?.exact)} advice={advice.result} />
      <Stepper {...{ at, report, costly, seek }} moves={moves.length} />
      <Tools {...props} stop={stop} mistakes={mistakes} />
    </>
  );
  const decided = decisions.some(({ choices }) => choices > 1);
  return (
    <View
      kind="review"
      title={t("review.title")}
      head={<StopTitle {...stop} />}
      board={<Board scene={scene} {...drawing(stop, advice.result)} />}
      controls={controls}
    >
      <Working job={job} command="yut review FILE" />
      <RecordTools {...props} />
      {report && <CostlyMoves {...{ costly, decided, names, at }} seek={jump} />}
      {report && <Ledger report={report} names={names} />}
      <Moves {...stop} decisions={decisions} seek={jump} />
      <EarlierRecords fields={fields} />
    </View>
  );
}

function ReviewView(props: ViewProps): VNode {
  const { record, edit } = props.fields;
  const read = useMemo(() => readRecord(record), [record, spoken()]);
  if (!read.value || edit) return <RecordEditor {...props} read={read} />;
  return <Reviewing {...props} game={read.value} />;
}

export const REVIEW: ViewKind = {
  View: ReviewView,
  fresh: () => ({ record: "" }),
  summary: recordSummary,
  open: openReview,
};
