export * from "./core.js";
export * from "./engine.js";
