/** The real game that advice is wanted for, as the link has it, and the controls that set it up. */
import type { VNode } from "preact";
import { LIMITS, Position, type Team } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { placeName } from "../board/scene";
import { positionFields, readFlat, readPosition } from "../games/fields";
import { teamsOf } from "../games/seats";
import { range } from "../hooks";
import { firstProblem, oneOf } from "../input";
import type { Fields, ViewProps } from "../link";
import { Button, Choice, PiecesChoice } from "../parts/controls";
import { Earlier } from "../parts/earlier";
import { RulesChoice } from "../parts/rules";
import { t } from "../words";
import { withPieces, withRules, withTeams, withTurn } from "./position";

export interface Table {
  position: Position;
  /** The team that the advice is for. */
  us: Team;
  flat?: number;
  problem?: string;
}

export function readTable(fields: Fields): Table {
  const position = readPosition(fields);
  const { turn } = position.value;
  const others = teamsOf(position.value).filter((team) => team !== turn);
  const us = oneOf("team", fields.team, [turn, ...others]);
  const flat = readFlat(fields.flat);
  const problem = firstProblem(position, us, flat);
  return { position: position.value, us: us.value, flat: flat.value, problem };
}

export function tableFields({ position, us, flat }: Table): Fields {
  const team = us !== position.turn && teamsOf(position).includes(us) ? us : undefined;
  const counts = { pieces: undefined, teams: undefined };
  return { ...counts, ...positionFields(position), team, flat: flat?.toString() };
}

export function teamLabel({ position, us }: Table, team: Team): string {
  if (team === us) return t("best.ours");
  return position.teams > 2 ? t("team", team) : t("best.theirs");
}

export function tableSummary(fields: Fields): string | undefined {
  const table = readTable(fields);
  const sides = teamsOf(table.position).map((team) => {
    const placed = table.position.places(team).filter((place) => place !== "w");
    return placed.length ? `${teamLabel(table, team)}: ${placed.map(placeName).join(", ")}` : "";
  });
  return table.problem ?? (sides.filter(Boolean).join(" · ") || undefined);
}

export function TableSettings(props: ViewProps & { table: Table }): VNode {
  const { table, fields, replace } = props;
  const { position, us } = table;
  const { rules, pieces, teams } = position;
  const set = (next: Position) => replace(tableFields({ ...table, position: next }));
  return (
    <>
      <div class="card">
        <Choice
          legend={t("best.we-are")}
          options={teamsOf(position).map((team) => [
            team,
            <>
              <PieceIcon team={team} /> <span class="spoken">{t("team", team)}</span>
            </>,
          ])}
          value={us}
          choose={(team) =>
            props.step(tableFields({ ...table, position: withTurn(position, team), us: team }))
          }
        />
        <Choice
          legend={t("play.teams")}
          options={range(LIMITS.teams - 1, 2).map((count) => [count, t("team-count", count)])}
          value={teams}
          choose={(count) => set(withTeams(position, count))}
        />
        <PiecesChoice
          legend={t("pieces-a-team")}
          pieces={{ value: pieces }}
          most={LIMITS.pieces}
          choose={(count) => set(withPieces(position, Number(count)))}
        />
        <RulesChoice rules={rules} choose={(chosen) => set(withRules(position, chosen))} />
        <Button
          label={t("best.clear")}
          press={() => set(withTurn(Position.start({ rules, pieces, teams }), us))}
        />
      </div>
      <Earlier title={t("best.earlier")} view="best" fields={fields} summary={tableSummary} />
    </>
  );
}
