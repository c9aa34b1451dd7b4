/** Entering a case: its throws, and its pieces on the board. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { PieceIcon } from "../board/piece";
import { boardScene, TEAMS } from "../board/scene";
import type { Case, Square, Team } from "../engine/calls";
import { ask, facts } from "../engine/quick";
import { allValid, type Input, located, pieceCount } from "../input";
import type { Fields, ViewProps } from "../link";
import { Choice, Field, ListEditor, PiecesChoice } from "../parts/controls";
import { ThrowKeys } from "../parts/sticks";
import { say, t, teamName, throwsText } from "../words";

const SQUARE_FIELDS = ["a", "b"] as const;

export interface Draft {
  pieces: Input<number>;
  throws: Input<number[]>;
  squares: [Input<number[]>, Input<number[]>];
  question: Case;
  valid: boolean;
}

export function readDraft(fields: Fields): Draft {
  const pieces = pieceCount(fields.pieces, facts.yut.mostPieces, facts.yut.mostPieces);
  const throws = located(t("page.check.throws"), ask("read_throws", fields.throws ?? ""));
  const readTeam = (team: Team) =>
    located(
      t("page.check.squares", teamName(team)),
      ask("read_squares", fields[SQUARE_FIELDS[team]] ?? "", pieces.value),
    );
  const [a, b] = [readTeam(0), readTeam(1)];
  const question: Case = { pieces: pieces.value, throws: throws.value, board: [a.value, b.value] };
  return { pieces, throws, squares: [a, b], question, valid: allValid(pieces, throws, a, b) };
}

type EditorProps = ViewProps & { draft: Draft };

export function ThrowsEditor({ draft, fields, edit }: EditorProps): VNode {
  const { value, problem } = draft.throws;
  const set = (throws: number[]) => edit({ throws: throwsText(throws) });
  return (
    <div class="card">
      <PiecesChoice
        legend={t("page.pieces-a-team")}
        pieces={draft.pieces}
        most={facts.yut.mostPieces}
        choose={(pieces) => edit({ pieces })}
      />
      <Field
        label={t("page.check.throws")}
        value={fields.throws}
        rows={2}
        example={t("page.check.throws-example")}
        problem={problem}
        change={(throws) => edit({ throws })}
      />
      <ThrowKeys disabled={Boolean(problem)} pick={(thrown) => set([...value, thrown])} />
      <ListEditor
        list={draft.throws}
        summary={t("page.check.throw-count", value.length)}
        set={set}
      />
    </div>
  );
}

export function SquareFields({ draft, fields, edit }: EditorProps): VNode {
  return (
    <div class="pair">
      {TEAMS.map((team) => (
        <Field
          key={team}
          label={t("page.check.squares", teamName(team))}
          value={fields[SQUARE_FIELDS[team]]}
          problem={draft.squares[team].problem}
          change={(text) => edit({ [SQUARE_FIELDS[team]]: text })}
        />
      ))}
    </div>
  );
}

export function BoardEditor({ draft, edit }: EditorProps): VNode {
  const [tool, setTool] = useState<Team | "remove">(0);
  const { board, pieces } = draft.question;
  const full = tool !== "remove" && board[tool].length === pieces;

  /** With no piece left to place, a tap takes the team's own pieces back. */
  const tap = (square: number) => {
    const changes = (tool === "remove" ? TEAMS : [tool]).map((team) => {
      const others = board[team].filter((place) => place !== square);
      const squares = tool === "remove" || full ? others : [...board[team], square];
      return [SQUARE_FIELDS[team], squares.join()] as const;
    });
    edit(Object.fromEntries(changes));
  };
  const label = ({ place, name }: Square) => {
    const count = (team: Team) => board[team].filter((square) => square === place).length;
    const title = t("page.square", place, name ? say(name) : "");
    return count(0) + count(1) ? t("page.square-with", title, count(0), count(1)) : title;
  };
  const targets = facts.yut.squares.map((square) => ({
    place: square.place,
    label: label(square),
    pick: () => tap(square.place),
  }));
  const teamTool = (team: Team): [Team, VNode] => [
    team,
    <>
      <PieceIcon team={team} /> {t("page.team", teamName(team))}
    </>,
  ];
  const advice =
    tool === "remove"
      ? t("page.check.tap-remove")
      : t(
          full ? "page.check.tap-full" : "page.check.tap",
          teamName(tool),
          pieces - board[tool].length,
        );

  return (
    <>
      <div class="card tools">
        <Choice<Team | "remove">
          legend={t("page.check.place")}
          options={[...TEAMS.map(teamTool), ["remove", t("page.check.remove")]]}
          value={tool}
          choose={setTool}
        />
        <p class="note" role="status">
          {advice}
        </p>
      </div>
      <Board scene={boardScene(board)} targets={targets} />
    </>
  );
}
