export { abstractEdit } from "./abstract.js";
export { templatesOf, type Pattern } from "./pattern.js";
export { candidatesFrom, occurrencesOf } from "./places.js";
