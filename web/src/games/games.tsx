/** The view that lists the stored games, each with its date and its board. */
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "yutnori/core";
import { Board } from "../board/board";
import { gameScene } from "../board/scene";
import type { ViewKind } from "../link";
import { Button } from "../parts/controls";
import { Field } from "../parts/field";
import { rulesName } from "../parts/rules";
import { View } from "../parts/view";
import { askToKeepStorage } from "../store";
import { spoken, t } from "../words";
import { playLink, reviewLink } from "./opening";
import { movesOf, seatName, teamsOf } from "./seats";
import { allGames, deleteGame, gameOf, putGame, type Stored } from "./shelf";

const GAMES_AT_A_TIME = 12;
const FIRST_DATED = Date.UTC(2000, 0);
const BOARD_ALONE = { x: -18, y: -18, width: 156, height: 156 };

export function playedOn({ played }: Stored): string {
  if (played < FIRST_DATED) return t("games.undated");
  return new Date(played).toLocaleString(spoken(), { dateStyle: "medium", timeStyle: "short" });
}

function players(game: Game): string {
  return teamsOf(game.start)
    .map((team) => seatName(game, team))
    .join(" · ");
}

function state(game: Game): string {
  const { winner, rules } = game.position;
  const result = winner ? t("games.winner", seatName(game, winner)) : t("games.unfinished");
  return t("games.state", result, movesOf(game.events).length, rulesName(rules));
}

export function describeGame(game: Game): string {
  return `${players(game)} · ${state(game)}`;
}

function Card({ stored, game, remove }: { stored: Stored; game: Game; remove: () => void }): VNode {
  const { position, names } = game;
  return (
    <li class="card game">
      <a
        href={position.winner ? reviewLink(stored) : playLink(stored)}
        tabindex={-1}
        aria-hidden="true"
      >
        <Board scene={gameScene(position, { names })} crop={BOARD_ALONE} />
      </a>
      <div>
        <h3>{players(game)}</h3>
        <p class="note">{playedOn(stored)}</p>
        <p class="note">{state(game)}</p>
        <div class="row">
          <a class="button" href={playLink(stored)}>
            {t(position.winner ? "games.open" : "games.resume")}
          </a>
          <a class="button" href={reviewLink(stored)}>
            {t("review.tab")}
          </a>
          <Button kind="bare" icon="bin" label={t("games.delete")} press={remove} />
        </div>
      </div>
    </li>
  );
}

/** Reads only as many records as it takes to find so many games that have begun and that match. */
function found(games: Stored[], query: string, most: number): [Stored, Game][] {
  const words = query.toLowerCase().split(/\s+/);
  const matching: [Stored, Game][] = [];
  for (const stored of games) {
    const game = gameOf(stored);
    if (!game || !(game.events.length || stored.ahead)) continue;
    const text = `${describeGame(game)} ${playedOn(stored)}`.toLowerCase();
    if (words.every((word) => text.includes(word))) matching.push([stored, game]);
    if (matching.length === most) break;
  }
  return matching;
}

function StorageNote(): VNode {
  const [lasting, setLasting] = useState<boolean>();
  useEffect(() => void askToKeepStorage().then(setLasting), []);
  return (
    <p class="note">
      {lasting !== undefined && t(lasting ? "games.lasting" : "games.not-lasting")}
    </p>
  );
}

function GamesView(): VNode {
  const [query, setQuery] = useState("");
  const [most, setMost] = useState(GAMES_AT_A_TIME);
  const [deleted, setDeleted] = useState<Stored[]>([]);
  const games = [...allGames(), ...deleted].sort((a, b) => b.played - a.played);
  const shown = found(games, query, most + 1);
  const entry = ([stored, game]: [Stored, Game]) => {
    const remove = () => {
      deleteGame(stored);
      setDeleted([...deleted, stored]);
    };
    const restore = () => {
      putGame(stored);
      setDeleted(deleted.filter((other) => other !== stored));
    };
    if (!deleted.includes(stored)) return <Card key={stored.id} {...{ stored, game, remove }} />;
    return (
      <li key={`deleted ${stored.id}`} class="card row">
        <span class="grow">{t("games.deleted")}</span>
        <Button icon="undo" label={t("restore")} press={restore} />
      </li>
    );
  };
  return (
    <View kind="form" title={t("games.tab")}>
      {(query || shown.length > GAMES_AT_A_TIME / 2) && (
        <Field
          terse
          label={t("games.search")}
          example={t("games.search")}
          value={query}
          change={setQuery}
        />
      )}
      {shown.length ? (
        <ul class="games">{shown.slice(0, most).map(entry)}</ul>
      ) : (
        <p class="card">{t(query ? "games.no-match" : "games.none")}</p>
      )}
      {shown.length > most && (
        <Button label={t("games.more")} press={() => setMost(most + GAMES_AT_A_TIME)} />
      )}
      <a class="button" href="#review?edit=1">
        {t("games.open-record")}
      </a>
      {shown.length > 0 && <StorageNote />}
    </View>
  );
}

export const GAMES: ViewKind = { View: GamesView, fresh: () => ({}) };
