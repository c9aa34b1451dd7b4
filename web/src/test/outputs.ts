/** The outputs that have been pasted for a suite, which every tab shares. */
import { useMemo } from "preact/hooks";
import { useKept } from "../hooks";
import { spoken } from "../words";
import type { Judge, SetName, Trial } from "./judge";
import { isWrong, mark, type Marks } from "./mark";
import { intoRuns, type Run, useSuite } from "./suite";

/** How often the page asks for further cases. */
const MOST_ROUNDS = 2;

interface Pasted {
  outputs: Record<number, string>;
  /** The cases of each further round. */
  extra: Trial[][];
  /** Those of the program before it was changed, until the next edit. */
  earlier?: Pasted;
}

export interface Outputs {
  runs: Run[];
  texts: Pasted["outputs"];
  marks: Marks[];
  /** How many of the answers are to the suite itself. */
  unprompted: number;
  isLastRound: boolean;
  paste: (index: number, text: string) => void;
  ask?: (trials: Trial[]) => void;
  clear: () => void;
  restore?: () => void;
}

/** What is kept is named by the inputs' own text, so that a later suite inherits no stale output. */
function suiteName(runs: Run[]): string {
  let hash = 0;
  for (const { input } of runs)
    for (const letter of input) hash = (hash * 31 + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

/** A case that was wrong has another answer now, and not because that is still being typed. */
function showsChange(judge: Judge, run: Run | undefined, before = "", after = ""): boolean {
  if (!run || after.startsWith(before) || before.startsWith(after)) return false;
  const now = mark(judge, run, after).answers;
  const differs = (given: string, i: number) => given !== (now[i]?.given ?? given);
  return mark(judge, run, before).answers.some((old, i) => isWrong(old) && differs(old.given, i));
}

export function useOutputs(judge: Judge, set: SetName, split: boolean): Outputs {
  const suite = useSuite(judge, set, split);
  const name = useMemo(() => suiteName(suite), [suite]);
  const [pasted, keep] = useKept<Pasted>(`test.${name}`, { outputs: {}, extra: [] });
  const { outputs, extra, earlier } = pasted;
  const runs = [...suite, ...extra.flatMap((trials) => intoRuns(set, trials, split))];
  const marks = useMemo(
    () => runs.map((run, i) => mark(judge, run, outputs[i] ?? "")),
    [suite, pasted, spoken()],
  );
  const isAnswered = marks.slice(suite.length).every(({ answers }) => answers.length);
  const startAnew = (kept: Pasted) => keep({ ...kept, earlier: { outputs, extra } });
  const paste = (index: number, text: string) => {
    const hasOthers = extra.length > 0 || Object.keys(outputs).length > 1;
    if (hasOthers && showsChange(judge, runs[index], outputs[index], text))
      startAnew({ outputs: { [index]: text }, extra: index < suite.length ? [] : extra });
    else keep({ outputs: { ...outputs, [index]: text }, extra });
  };
  const ask = (trials: Trial[]) => keep({ outputs, extra: [...extra, trials] });
  return {
    runs,
    texts: outputs,
    marks,
    unprompted: marks.slice(0, suite.length).flatMap(({ answers }) => answers).length,
    isLastRound: isAnswered && extra.length >= MOST_ROUNDS,
    paste,
    ask: isAnswered && extra.length < MOST_ROUNDS ? ask : undefined,
    clear: () => startAnew({ outputs: {}, extra: [] }),
    restore: earlier && (() => keep(earlier)),
  };
}
