export { openStore, type Store } from "./open.js";
