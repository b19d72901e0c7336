export { homeName, type Home } from "./projects.js";
export { serve, work } from "./serve.js";
export type { ServiceOptions } from "./service.js";
export { parseSettings } from "./settings.js";
export { newToken } from "./api/access.js";
