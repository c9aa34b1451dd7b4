/** The worker for the two puzzles' searches. */
import { type Case, check, dice, MemoryError, type Progress } from "yutnori/core";
import { progress, serve } from "./serve";

const calls = {
  /** The game comes as its record. */
  explain(question: Case, maxMemory: number) {
    const verdict = check({ ...question, maxMemory, progress, explain: true });
    const { possible, description, nearestExact, otherRules, game } = verdict;
    const nearest = verdict.nearest.map(({ a, b, description }) => ({ a, b, description }));
    return { possible, description, nearest, nearestExact, otherRules, record: game?.toString() };
  },

  /** Stops at a case that needs too much memory, so that the answers before it are kept. */
  answer(cases: Case[], maxMemory: number) {
    const answers: boolean[] = [];
    const report = ({ stage, done }: Progress) =>
      progress({ stage, done: (answers.length + done) / cases.length });
    try {
      for (const question of cases)
        answers.push(check({ ...question, maxMemory, progress: report }).possible);
    } catch (error) {
      if (!(error instanceof MemoryError)) throw error;
    }
    return answers;
  },

  dice: (rolls: number[], pieces: number, maxMemory: number) =>
    dice(rolls, { pieces, maxMemory, progress }),
};

export type SearchCalls = typeof calls;
serve(calls);
