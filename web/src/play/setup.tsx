/** The dialog that sets up a new game. It edits the fields of a link, and Start follows that. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Game, LIMITS, type Player, Rules, type Team, TEAMS } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { randomSeed, readGame, settingsFields } from "../games/fields";
import { sideOf } from "../games/seats";
import { range } from "../hooks";
import { type Fields, linkTo, type ViewProps } from "../link";
import { Button, Choice, PiecesChoice, Problem } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { PLAIN_TEXT } from "../parts/field";
import { houseRules, keepHouseRules, RulesChoice } from "../parts/rules";
import { t } from "../words";

const PLAYERS: readonly Player[] = ["human", "easy", "medium", "hard", "best"];
/** A record holds 60 bytes of a name, and a Korean letter takes three. */
const LONGEST_NAME = 20;

export function SticksChoice(props: { real: boolean; choose: (real: boolean) => void }): VNode {
  return (
    <Choice
      legend={t("play.sticks")}
      options={[
        [false, t("play.screen-sticks")],
        [true, t("play.real-sticks")],
      ]}
      value={props.real}
      choose={props.choose}
    />
  );
}

function Seat(props: {
  team: Team;
  name: string;
  player: string;
  rename: (name: string) => void;
  seat: (player: string) => void;
}): VNode {
  const { team, name, player } = props;
  const unusual = PLAYERS.some((each) => each === player) ? [] : [player as Player];
  return (
    <div class="seat field">
      <PieceIcon team={team} names={TEAMS.map(() => name)} />
      <input
        type="text"
        {...PLAIN_TEXT}
        autocapitalize="words"
        aria-label={t("play.name-of", team)}
        placeholder={t("play.name")}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => props.rename(event.currentTarget.value)}
      />
      <select
        aria-label={t("play.player-of", team)}
        value={player}
        onChange={(event) => props.seat(event.currentTarget.value)}
      >
        {[...PLAYERS, ...unusual].map((each) => (
          <option key={each} value={each}>
            {each === "human" ? t("player.human") : t("player.engine", t(`player.${each}`))}
          </option>
        ))}
      </select>
    </div>
  );
}

function startingFields(like: Game): Fields {
  return {
    c: "human",
    d: "human",
    ...settingsFields(like),
    rules: houseRules().name,
    flat: undefined,
  };
}

/** Nothing changes until the game is started. */
export function Setup(props: Pick<ViewProps, "go"> & { like: Game; close: () => void }): VNode {
  const { like } = props;
  const [chosen, setChosen] = useState(() => startingFields(like));
  const [names, setNames] = useState(() =>
    TEAMS.map((team, i) => (like.names?.[i] === team ? "" : (like.names?.[i] ?? ""))),
  );
  const change = (changes: Fields) => setChosen({ ...chosen, ...changes });
  const teams = TEAMS.slice(0, Number(chosen.teams ?? 2));
  const fields = { ...chosen, names: names.slice(0, teams.length).join() };
  const problem = names.join("").includes(",") ? t("play.bad-names") : readGame(fields).problem;
  const rules = Rules.parse(chosen.rules);
  const start = () => {
    keepHouseRules(rules);
    props.go(linkTo("play", { ...fields, seed: randomSeed() }));
  };
  return (
    <Dialog title={t("play.new")} close={props.close}>
      <Choice
        legend={t("play.teams")}
        options={range(LIMITS.teams - 1, 2).map((count) => [count, t("team-count", count)])}
        value={teams.length}
        choose={(count) => change({ teams: String(count) })}
      />
      {teams.map((team, i) => (
        <Seat
          key={team}
          team={team}
          name={names[i] ?? ""}
          player={chosen[sideOf(team)] ?? "human"}
          rename={(name) => setNames(names.with(i, name))}
          seat={(player) => change({ [sideOf(team)]: player })}
        />
      ))}
      <PiecesChoice
        legend={t("pieces-a-team")}
        pieces={{ value: Number(chosen.pieces) }}
        most={LIMITS.pieces}
        choose={(pieces) => change({ pieces })}
      />
      <SticksChoice
        real={chosen.sticks === "real"}
        choose={(real) => change({ sticks: real ? "real" : undefined })}
      />
      <RulesChoice rules={rules} choose={({ name }) => change({ rules: name })} />
      <div class="bar">
        <Problem text={problem} />
        {like.events.length > 0 && <p class="note">{t("play.kept")}</p>}
        <Button kind="primary" label={t("play.start")} off={Boolean(problem)} press={start} />
      </div>
    </Dialog>
  );
}
