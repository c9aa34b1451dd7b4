/** The judge's suite, as inputs for a program that its author runs. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Case } from "yutnori/core";
import { contestFile } from "../check/case";
import { range } from "../hooks";
import { Judge, type Question, type SetName, type Trial } from "./judge";

/** One input for the user's program. */
export interface Run {
  input: string;
  trials: Trial[];
}

const CASES_A_FILE = 50;

let started: Judge | undefined;

/** The judge that marks pasted output, once it has loaded. */
export function useJudge(): { judge?: Judge; failed: boolean } {
  const [state, setState] = useState({ judge: started, failed: false });
  useEffect(() => {
    if (started) return;
    Judge.start().then(
      (judge) => setState({ judge: (started = judge), failed: false }),
      () => setState({ judge: undefined, failed: true }),
    );
  }, []);
  return state;
}

export function inputFor(questions: Question[]): string {
  const cases = questions.filter((question): question is Case => !Array.isArray(question));
  if (cases.length) return contestFile(cases);
  return (questions as number[][]).map((rolls) => `${rolls.join(" ")}\n`).join("");
}

/** The cases as one input, or split into inputs within the contest's limits. */
export function intoRuns(set: SetName, trials: Trial[], split: boolean): Run[] {
  const contestLimit = set === "dice" ? 1 : CASES_A_FILE;
  const each = split ? contestLimit : Math.max(trials.length, 1);
  return range(Math.ceil(trials.length / each)).map((run) => {
    const part = trials.slice(run * each, (run + 1) * each);
    return { trials: part, input: inputFor(part.map(({ question }) => question)) };
  });
}

export function useSuite(judge: Judge, set: SetName, split: boolean): Run[] {
  const trials = useMemo(() => judge.suite(set), [set]);
  return useMemo(() => intoRuns(set, trials, split), [trials, split]);
}
