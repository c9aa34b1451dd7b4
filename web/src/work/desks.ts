/** The workers. Each is fetched on first use, so the board never waits for one. */
import type { EngineCalls } from "./engine.worker";
import { Desk } from "./job";
import type { JudgeCalls } from "./judge.worker";
import type { SearchCalls } from "./search.worker";

const { deviceMemory = 2 } = navigator as { deviceMemory?: number };

/** What a search may take. Phones end a greedy page without warning, so this is modest. */
export const memoryLimit = Math.round(Math.min(deviceMemory / 4, 1.75) * 2 ** 30);

/** Starting an engine again costs more than most of its calls, and solving a game again far more. */
const MS_ESTIMATOR_PATIENCE = 3000;
const MS_SOLVER_PATIENCE = 30_000;

export const searches = new Desk<SearchCalls>(
  () => new Worker(new URL("./search.worker.ts", import.meta.url), { type: "module" }),
);
export const estimator = new Desk<EngineCalls>(
  () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" }),
  MS_ESTIMATOR_PATIENCE,
);
export const solver = new Desk<EngineCalls>(
  () =>
    new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module", name: "solver" }),
  MS_SOLVER_PATIENCE,
);
export const judge = new Desk<JudgeCalls>(
  () => new Worker(new URL("./judge.worker.ts", import.meta.url), { type: "module" }),
);
