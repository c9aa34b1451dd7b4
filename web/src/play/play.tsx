import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, moveTargets } from "../board/board";
import { boardScene, gameScene } from "../board/scene";
import type { Game, Move } from "../engine/calls";
import { useJob } from "../engine/job";
import { facts } from "../engine/quick";
import { type Fields, linkTo, type ViewProps } from "../link";
import { Button, Choice, PiecesChoice, Problem } from "../parts/controls";
import { GameMoves } from "../parts/game-moves";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { say, t } from "../words";
import { Graph } from "./graph";
import {
  cutTo,
  type GameRecord,
  illegality,
  nextToss,
  randomSeed,
  readRecord,
  recordFields,
  undone,
  YOU,
} from "./record";
import { Review } from "./review";
import { inBoardOrder, Turn, type TurnProps } from "./turn";

/** Long enough to watch a piece move, or the sticks fall. */
const MS_ENGINE_PAUSE = 1100;

function newGame({ sticks }: Fields, pieces: string | number): void {
  location.assign(linkTo("play", { pieces: String(pieces), seed: randomSeed(), sticks }));
}

function Setup({ fields, edit, record }: ViewProps & { record: GameRecord }): VNode {
  return (
    <div class="card">
      <PiecesChoice
        legend={t("page.pieces-a-team")}
        pieces={record.pieces}
        most={facts.yut.mostPieces}
        choose={(pieces) => newGame(fields, pieces)}
      />
      <Choice
        legend={t("page.play.sticks")}
        options={[
          [false, t("page.play.screen-sticks")],
          [true, t("page.play.real-sticks")],
        ]}
        value={fields.sticks === "real"}
        choose={(real) => edit({ sticks: real ? "real" : undefined })}
      />
      <Button label={t("page.play.new")} press={() => newGame(fields, record.pieces.value)} />
    </div>
  );
}

/** After a pause the engine throws, unless you throw for it; after another it makes its best move. */
function useEngineTurn(turn: TurnProps | undefined): void {
  useLayoutEffect(() => {
    if (!turn || turn.game.mover === YOU || turn.game.winner !== undefined) return;
    const best = turn.game.choices[0];
    if (!best && turn.realSticks) return;
    const act = () =>
      best ? turn.addMove(best.move) : turn.addThrow(nextToss(turn.record).thrown);
    const timer = setTimeout(act, MS_ENGINE_PAUSE);
    return () => clearTimeout(timer);
  }, [turn?.game, turn?.realSticks]);
}

function GameBoard({ game, hinted, addMove }: TurnProps): VNode {
  const choices = game.mover === YOU ? game.choices : [];
  const moves = inBoardOrder(choices).map(({ move }) => move);

  return (
    <Board
      scene={gameScene(game, game.turns.length)}
      options={hinted ? choices.slice(0, 1).map(({ move }) => move) : moves}
      targets={moveTargets(moves, (move) => say(move.sentence), addMove)}
    />
  );
}

export function PlayView(props: ViewProps): VNode {
  const { fields, edit, visit } = props;
  const record = readRecord(fields, useMemo(randomSeed, [visit]));
  const readable = !record.problem && !record.pieces.problem;
  const places = record.moves.flatMap(({ from, to }) => [from, to]);
  const job = useJob("play", readable ? [record.pieces.value, record.throws, places] : undefined);
  const problem = record.problem ?? (job.result && illegality(record, job.result));
  const [hintedAt, setHintedAt] = useState<Game>();

  const shown = useRef<{ record: GameRecord; game: Game }>();
  if (job.result) shown.current = { record, game: job.result };
  if (problem ?? job.failure ?? !readable) shown.current = undefined;
  const save = (next: GameRecord) => job.result && edit(recordFields(next));
  const turn: TurnProps | undefined = shown.current && {
    ...shown.current,
    realSticks: fields.sticks === "real",
    busy: job.running,
    hinted: hintedAt === shown.current.game,
    addThrow: (thrown: number) => save({ ...record, throws: [...record.throws, thrown] }),
    addMove: (move: Move) => save({ ...record, moves: [...record.moves, move] }),
  };
  useEngineTurn(job.result && turn);
  const linkBefore = (index: number) =>
    linkTo("play", { ...fields, ...recordFields(cutTo(record, index + 1, index)) });

  return (
    <View
      title={t("page.play.title")}
      intro={t("page.play.intro")}
      before={<Problem text={problem} />}
      stage={turn ? <GameBoard {...turn} /> : <Board scene={boardScene([[], []])} />}
      after={
        <>
          {turn?.game.winner !== undefined && (
            <Review
              game={turn.game}
              linkBefore={linkBefore}
              again={() => newGame(fields, record.pieces.value)}
            />
          )}
          {turn && turn.game.winner === undefined && (
            <div class="card">
              <Turn {...turn} />
              <Helps turn={turn} save={save} hint={() => setHintedAt(turn.game)} />
            </div>
          )}
          <Working job={job} command={`yut play --pieces ${record.pieces.value}`} />
          {turn && <Graph game={turn.game} />}
          <Setup {...props} record={record} />
          {turn && <GameMoves game={turn.game} step={turn.game.turns.length} />}
        </>
      }
    />
  );
}

function Helps(props: {
  turn: TurnProps;
  save: (record: GameRecord) => void;
  hint: () => void;
}): VNode {
  const { record, game, realSticks, hinted } = props.turn;
  const earlier = undone(record, game, realSticks);
  const canHint = game.mover === YOU && game.choices.length > 0 && !hinted;
  return (
    <div class="row">
      <Button
        kind="quiet"
        icon="hint"
        label={t("page.play.hint")}
        off={!canHint}
        press={props.hint}
      />
      <Button
        kind="quiet"
        icon="undo"
        label={t("page.undo")}
        off={!earlier}
        press={() => earlier && props.save(earlier)}
      />
    </div>
  );
}
