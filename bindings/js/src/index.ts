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
export type { Outlook, Reply, Why, WhyOptions } from "./why.js";
