// Loaded before each test file in a `test/quick/` folder, to hold it to that folder's rule.
import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import { Server } from "node:net";
import { afterAll, afterEach } from "vitest";

const RULE = "A test in test/quick/ starts no process and no server. Move this one up, into test/.";

let refused: Error | undefined;

function refuse(): never {
  refused = new Error(RULE);
  throw refused;
}

/** The code under test may catch the refusal, and pass by a path that it never takes for a user. */
function failIfRefused(): void {
  const error = refused;
  refused = undefined;
  if (error) throw error;
}

for (const name of ["exec", "execFile", "execFileSync", "execSync", "fork", "spawn", "spawnSync"])
  Object.assign(childProcess, { [name]: refuse });
Server.prototype.listen = refuse;
syncBuiltinESMExports();

afterEach(failIfRefused);
afterAll(failIfRefused);
