export { DbgError } from "./error.js";
