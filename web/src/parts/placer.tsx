/** Putting pieces on the board by tapping it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BOARD, type Team } from "yutnori/core";
import { PieceIcon } from "../board/piece";
import { countAt, TEAMS, type Teams } from "../board/scene";
import type { Target } from "../board/targets";
import { say, t } from "../words";
import { Choice } from "./controls";

interface Pieces {
  teams: Teams;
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
  const [{ team, stacks }, setTool] = useState({ team: "A" as Team, stacks: false });
  const tap = (square: number) => {
    const owner = [team, ...TEAMS].find((each) => countAt(teams, each, square));
    if (owner && !stacks) remove(owner, square);
    else if (left(owner ?? team) > 0) add(owner ?? team, square);
  };
  const targets = BOARD.squares.map(({ name: names }, square) => {
    const [a, b] = [countAt(teams, "A", square), countAt(teams, "B", square)];
    const title = t("board.square", square, say(names));
    const label = a + b ? t("board.square-with", title, a, b) : title;
    return { place: square, label, pick: () => tap(square) };
  });
  const teamTool = (each: Team): [Team, VNode] => [
    each,
    <>
      <PieceIcon team={each} /> {name(each)}
    </>,
  ];
  const tools = (
    <Choice<Team | "stack">
      legend={t("place.tool")}
      terse
      options={[...TEAMS.map(teamTool), ["stack", t("place.stack")]]}
      value={stacks ? "stack" : team}
      choose={(tool) => setTool({ team: tool === "stack" ? team : tool, stacks: tool === "stack" })}
    />
  );
  const advice = stacks ? "place.tap-stack" : left(team) > 0 ? "place.tap" : "place.tap-full";
  return { team, tools, targets, advice: t(advice, team, left(team)) };
}
