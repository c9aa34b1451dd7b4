/** Around the board: who plays, whose turn it is, and what has just happened. */
import type { VNode } from "preact";
import type { Game } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { squareInWords } from "../board/scene";
import {
  hasRealSticks,
  isHuman,
  loneHuman,
  nameOf,
  seatName,
  teamsOf,
  titleOf,
} from "../games/seats";
import { stepsOf } from "../parts/game-moves";
import { withThrow } from "../parts/picker";
import { Bank } from "../parts/sticks";
import { t, throwName } from "../words";

export function Seats({ game, fromReview }: { game: Game; fromReview?: string }): VNode {
  const { turn, winner } = game.position;
  return (
    <div class="row">
      <ul class="seats grow" aria-label={t("play.teams")}>
        {teamsOf(game.start).map((team) => (
          <li key={team} class={`team-${team}`} aria-current={team === (winner ?? turn)}>
            <PieceIcon team={team} names={game.names} />
            <span>{seatName(game, team)}</span>
          </li>
        ))}
      </ul>
      {fromReview && (
        <a class="note" href={fromReview}>
          {t("review.back")}
        </a>
      )}
    </div>
  );
}

function prompt(game: Game): string {
  const { turn, throwDue, winner } = game.position;
  const team = winner ?? turn;
  const title = titleOf(game.names, team);
  const isYou = team === loneHuman(game);
  if (winner) return isYou ? t("play.won") : t("play.wins", title);
  if (isYou) return t(throwDue ? "play.your-throw" : "play.your-move");
  if (isHuman(game, team)) return t(throwDue ? "play.team-throws" : "play.team-moves", title);
  return t(throwDue && hasRealSticks(game) ? "play.throw-for" : "play.engine-turn", title);
}

export function Prompt({ game }: { game: Game }): VNode {
  const { turn, winner, bank } = game.position;
  return (
    <h3 class="prompt">
      <PieceIcon team={winner ?? turn} names={game.names} />
      <span class="grow">{prompt(game)}</span>
      <Bank bank={bank} />
    </h3>
  );
}

/** The latest turn that has any moves, and any capture in the whole round, which may be missed. */
export function LastTurn({ game }: { game: Game }): VNode {
  const { names, position } = game;
  const steps = stepsOf(game.events);
  const team = steps.at(-1)?.team;
  if (!team) return <p class="note">{t("play.intro")}</p>;
  const turn = steps.slice(steps.findLastIndex((step) => step.team !== team) + 1);
  const round = steps.slice(steps.findLastIndex((step) => step.team === position.turn) + 1);
  const capture = (round.length ? round : turn).findLast(({ move }) => move?.captured)?.move;
  const moves = turn.map((step) => (step.move ? withThrow(step.move) : throwName(step.throw)));
  return (
    <p class="note">
      {capture && (
        <strong>
          {t(
            "play.captured",
            titleOf(names, capture.team),
            squareInWords(capture.destination),
          )}{" "}
        </strong>
      )}
      {nameOf(names, team)}: {moves.join(", ")}
    </p>
  );
}
