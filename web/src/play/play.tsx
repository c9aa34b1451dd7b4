/** The view of a game being played. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import { Moment, useFreshEvent } from "../effects/moment";
import { readGame } from "../games/fields";
import { FIRST_GAME, openGame } from "../games/opening";
import { hasRealSticks, isHuman, movesOf } from "../games/seats";
import { findGame, gameOf } from "../games/shelf";
import { useAbout, useFocusRescue } from "../hooks";
import { dangersDrawn, merged, Reason } from "../learn/reason";
import type { ViewKind, ViewProps } from "../link";
import { Problem } from "../parts/controls";
import { usePicker } from "../parts/picker";
import { View } from "../parts/view";
import { Working } from "../parts/working";
import { setting } from "../settings";
import { spoken, t } from "../words";
import { asked, useEngine } from "../work/ask";
import { Actions, Tools } from "./actions";
import { useAutomaticPlay } from "./automatic";
import { Details } from "./details";
import { lessonNow } from "./lessons";
import { type Match, matchOf } from "./match";
import { LastTurn, Prompt, Seats } from "./turn";

function useHint({ game }: Match) {
  const { position, flat, names } = game;
  const [wanted, setWanted] = useAbout<boolean>(position);
  const job = useEngine(position, "advise", wanted ? [asked(position, flat, names)] : undefined);
  return { job, ask: wanted ? undefined : () => setWanted(true), wanted };
}

function Playing(props: ViewProps & { match: Match }): VNode {
  const { match } = props;
  const { game, stored } = match;
  const { position, events, names } = game;
  const choosing = isHuman(game, position.turn) && position.moves().length > 0;
  const lesson = useMemo(
    () => (stored.guided ? lessonNow(game) : undefined),
    [position, stored.guided, spoken()],
  );
  const engineTurn = useAutomaticPlay(match, Boolean(lesson));
  const hint = useHint(match);
  const advice = hint.job.result;
  const picker = usePicker(
    choosing ? position : undefined,
    (move) => match.addMove(move.notation),
    {
      names,
      ranking: advice,
    },
  );
  const fresh = useFreshEvent(stored.id, events);
  const isTossing = fresh && !fresh.move && !hasRealSticks(game);
  const area = useFocusRescue();
  const moves = movesOf(events);
  const scene = gameScene(position, { move: moves.at(-1)?.move, step: moves.length, names });
  const drawn = advice ? merged(picker.board, dangersDrawn(advice.reason)) : picker.board;
  const caption = lesson ? <p class="lesson">{lesson}</p> : <LastTurn game={game} />;
  const controls = (
    <>
      <div class="status" role="status">
        <Prompt game={game} />
        {advice ? <Reason position={position} advice={advice} /> : caption}
      </div>
      <div ref={area} class="actions">
        <Working job={hint.wanted ? hint.job : engineTurn} command="yut play" />
        <Actions key={stored.revision} go={props.go} match={match} choices={picker.buttons} />
      </div>
      <Tools {...props} hint={choosing ? hint.ask : undefined} />
    </>
  );
  return (
    <View
      kind={`play pace-${setting("pace")} ${isTossing ? `tossing-${events.length % 2}` : ""}`}
      title={t("play.title")}
      head={<Seats game={game} fromReview={stored.fromReview} />}
      board={
        <>
          <Board scene={scene} {...drawn} />
          {fresh && <Moment game={game} event={fresh} />}
        </>
      }
      controls={controls}
    >
      <Details {...match} />
    </View>
  );
}

/** As much of a faulty link's game as can be read. Nothing is stored, and no game is touched. */
function BadLink({ fields }: ViewProps): VNode {
  const { value: game, problem } = readGame(fields);
  const head = (
    <div class="card">
      <Problem text={problem} />
      <a class="button" href="#play">
        {t("play.back-to-mine")}
      </a>
    </div>
  );
  const board = <Board scene={gameScene(game.position, { names: game.names })} />;
  return <View kind="play" title={t("play.title")} head={head} board={board} />;
}

function PlayView(props: ViewProps): VNode {
  const stored = findGame(props.fields.game);
  const game = stored && gameOf(stored);
  if (!game) return <BadLink {...props} />;
  // An empty edit brings the address up to date, and makes this the game that a new tab opens.
  return <Playing {...props} match={matchOf(stored, game, () => props.edit({}))} />;
}

export const PLAY: ViewKind = { View: PlayView, fresh: () => FIRST_GAME, open: openGame };
