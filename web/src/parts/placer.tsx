/** Putting pieces on the board by tapping it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOARD, type Team } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { countAt, type Teams, teamsIn } from "../board/scene";
import type { Target } from "../board/targets";
import { say, t } from "../words";
import { Choice } from "./controls";

interface Pieces {
  teams: Teams;
  /** Where many teams leave no room, only a screen reader gets their names. */
  name: (team: Team) => string;
  /** How many a team has yet to place. */
  left: (team: Team) => number;
  add: (team: Team, square: number) => void;
  remove: (team: Team, square: number) => void;
}

export interface Placer {
  /** The team whose pieces were last chosen. */
  team: Team;
  tools: VNode;
  advice: string;
  targets: Target[];
}

/** A tap fills an empty square, and takes a piece off any other, unless it is to stack. */
export function usePlacer({ teams, name, left, add, remove }: Pieces): Placer {
  const all = teamsIn(teams);
  const [{ chosen, stacks }, setTool] = useState({ chosen: "A" as Team, stacks: false });
  const team = all.includes(chosen) ? chosen : "A";
  const tap = (square: number) => {
    const owner = [team, ...all].find((each) => countAt(teams, each, square));
    if (owner && !stacks) remove(owner, square);
    else if (left(owner ?? team) > 0) add(owner ?? team, square);
  };
  const targets = BOARD.squares.map(({ name: names }, square) => {
    const holders = all
      .filter((each) => countAt(teams, each, square))
      .map((each) => t("board.holds", each, countAt(teams, each, square)));
    const label = [t("board.square", square, say(names)), ...holders].join(", ");
    return { place: square, label, pick: () => tap(square) };
  });
  const teamTool = (each: Team): [Team, VNode] => [
    each,
    <>
      <PieceIcon team={each} /> <span class={all.length > 2 ? "spoken" : ""}>{name(each)}</span>
    </>,
  ];
  const tools = (
    <Choice<Team | "stack">
      legend={t("place.tool")}
      terse
      options={[...all.map(teamTool), ["stack", t("place.stack")]]}
      value={stacks ? "stack" : team}
      choose={(tool) =>
        setTool({ chosen: tool === "stack" ? team : tool, stacks: tool === "stack" })
      }
    />
  );
  const advice = stacks ? "place.tap-stack" : left(team) > 0 ? "place.tap" : "place.tap-full";
  return { team, tools, targets, advice: t(advice, team, left(team)) };
}
