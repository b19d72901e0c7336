import type { Adapter } from "./adapter.js";
import { nodeTest } from "./node-test.js";

export const adapters: readonly Adapter[] = [nodeTest];
