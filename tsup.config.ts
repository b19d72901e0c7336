import { cli } from "./tooling/tsup.js";

export default cli();
