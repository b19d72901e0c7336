export { CodeGraph } from "./graph.js";
export type { Unit } from "./units.js";
export { walkGraph, type Visit } from "./walk.js";
