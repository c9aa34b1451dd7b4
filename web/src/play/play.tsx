import type { VNode } from "preact";
import { Board, moveTargets } from "../board/board";
import { boardScene, gameScene } from "../board/scene";

import { facts } from "../engine/quick";
import { type Fields, linkTo, type ViewProps } from "../link";
import { Button, Choice, PiecesChoice, Problem } from "../parts/controls";
import { GameMoves } from "../parts/game-moves";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { say, t } from "../words";
import { Graph } from "./graph";
import { type Match, useMatch } from "./match";
import { type GameRecord, randomSeed, YOU } from "./record";
import { Review } from "./review";
import { inBoardOrder, Turn } from "./turn";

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

function GameBoard({ game, hinted, addMove }: Match): VNode {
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
  const { record, job, problem, match } = useMatch(props);
  const again = () => newGame(props.fields, record.pieces.value);
  const over = match?.game.winner !== undefined;
  return (
    <View
      title={t("page.play.title")}
      intro={t("page.play.intro")}
      before={<Problem text={problem} />}
      stage={match ? <GameBoard {...match} /> : <Board scene={boardScene([[], []])} />}
      after={
        <>
          {match &&
            (over ? (
              <Review {...match} fields={props.fields} again={again} />
            ) : (
              <Turn {...match} />
            ))}
          <Working job={job} command={`yut play --pieces ${record.pieces.value}`} />
          {match && <Graph game={match.game} />}
          <Setup {...props} record={record} />
          {match && <GameMoves game={match.game} step={match.game.turns.length} />}
        </>
      }
    />
  );
}
