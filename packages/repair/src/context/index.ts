export { CodeGraph } from "./graph.js";
export type { Unit } from "./units.js";
export { walk, type Visit } from "./walk.js";
