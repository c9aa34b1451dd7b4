/** One case of the board check, as a link, a job, a command and a contest file have it. */
import { useMemo } from "preact/hooks";
import { type Case, Game, type GameEvent } from "yutnori/core";
import { rulesField } from "../input";
import { linkTo } from "../link";
import { stepsOf } from "../parts/game-moves";
import { memoryLimit, searches } from "../work/desks";
import { type Job, useJob } from "../work/job";
import type { SearchCalls } from "../work/search.worker";

export interface Verdict extends ReturnType<SearchCalls["explain"]> {
  game?: Game;
  steps: GameEvent[];
}

export function caseLink({ rules, pieces, throws, a, b }: Case): string {
  const fields = { pieces: String(pieces), throws: throws.join(" "), a: a.join(), b: b.join() };
  return linkTo("check", { rules: rulesField(rules), ...fields });
}

export function useVerdict(question: Case | undefined): Job<Verdict> {
  const job = useJob(searches, "explain", question && [question, memoryLimit]);
  const result = useMemo(() => {
    const game = job.result?.record ? Game.parse(job.result.record) : undefined;
    return job.result && { ...job.result, game, steps: stepsOf(game?.events ?? []) };
  }, [job.result]);
  return { ...job, result };
}

export function checkCommand(rules: string): string {
  return rulesField(rules) ? `yut check --rules ${rules}` : "yut check";
}

export function caseCommand({ rules, pieces, throws, a, b }: Case): string {
  const team = (option: string, squares: number[]) =>
    squares.length ? ` ${option} ${squares.join()}` : "";
  return `${checkCommand(rules)} --pieces ${pieces} --throws "${throws.join(" ")}"${team("--a", a)}${team("--b", b)} --explain`;
}

/** The contest's strict layout, in which an empty list is an empty line. */
export function contestFile(cases: Case[]): string {
  const lines = cases.flatMap(({ pieces, throws, a, b }) =>
    [[pieces, throws.length, a.length, b.length], throws, a, b].map((line) => line.join(" ")),
  );
  return [cases.length, ...lines, ""].join("\n");
}
