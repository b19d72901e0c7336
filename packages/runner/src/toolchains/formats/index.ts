import type { ProjectFiles } from "../project-files.js";
import type { Report } from "../toolchain.js";
import { readCobertura, readGoProfile, readJacoco, readLcov } from "./coverage.js";
import { readGoTest } from "./go-test.js";
import { readJunit } from "./junit.js";
import { readTap } from "./tap.js";

/** Each format with what marks it. */
const FORMATS: readonly (readonly [RegExp, (text: string, files: ProjectFiles) => Report])[] = [
  [/^(?=<)[^]*?<testsuites?[\s>/]/, readJunit],
  [/^(?=<)[^]*?<coverage[\s>]/, readCobertura],
  [/^<[^]*<sourcefile\b/, readJacoco],
  [/^mode: \w+$/m, readGoProfile],
  [/^SF:/m, readLcov],
  [/^\{.*"Action":/m, readGoTest],
  [/^(TAP version|1\.\.\d|(not )?ok\b)/m, readTap],
];

/** What a report says, whatever its format. */
export const readReport = (text: string, files: ProjectFiles): Report =>
  FORMATS.find(([mark]) => mark.test(text))?.[1](text, files) ?? {};
