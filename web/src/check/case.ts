/** One case of the board check, as a link, a job, a command and a contest file have it. */
import type { Case, Verdict } from "../engine/calls";
import { type Job, memoryLimit, useJob } from "../engine/job";
import { linkTo } from "../link";
import { throwsText } from "../words";

export function caseLink({ pieces, throws, board }: Case): string {
  return linkTo("check", {
    pieces: String(pieces),
    throws: throwsText(throws, "en"),
    a: board[0].join(),
    b: board[1].join(),
  });
}

export function useVerdict(question: Case | undefined): Job<Verdict> {
  return useJob(
    "check",
    question && [question.pieces, question.throws, ...question.board, memoryLimit],
  );
}

export function caseCommand({ pieces, throws, board: [a, b] }: Case): string {
  const team = (option: string, squares: number[]) =>
    squares.length ? ` ${option} ${squares.join()}` : "";
  const thrown = throwsText(throws, "en");
  return `yut check --pieces ${pieces} --throws "${thrown}"${team("--a", a)}${team("--b", b)} --explain`;
}

/** The contest's strict layout, in which an empty list is an empty line. */
export function contestFile(cases: Case[]): string {
  const lines = cases.flatMap(({ pieces, throws, board: [a, b] }) => [
    [pieces, throws.length, a.length, b.length].join(" "),
    throwsText(throws, "en"),
    a.join(" "),
    b.join(" "),
  ]);
  return [cases.length, ...lines, ""].join("\n");
}
