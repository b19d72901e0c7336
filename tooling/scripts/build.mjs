import { build } from "./lib/build.mjs";
import { script } from "./lib/script.mjs";

await script("the build", build);
