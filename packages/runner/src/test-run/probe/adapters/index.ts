import type { Adapter } from "./adapter.js";
import { jest } from "./jest.js";
import { mocha } from "./mocha.js";
import { nodeTest } from "./node-test.js";
import { vitest } from "./vitest.js";

export const adapters: readonly Adapter[] = [nodeTest, mocha, jest, vitest];
