/** "yutnori": the whole package. */
export * from "./core.js";
export * from "./engine.js";
export {
  type Bot,
  type CostlyMove,
  LEVELS,
  type Match,
  type MatchOptions,
  type Standing,
} from "./match.js";
export type { Assessment, Review, Summary } from "./review.js";
