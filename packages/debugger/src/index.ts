export type { Place } from "./protocol.js";
