// Releases the last commit twice, from a temporary clone to a registry on loopback: first what is pending, and then one
// patch to one library. It checks what got a new version, and that the result installs and runs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publishedVersions } from "./lib/registry.mjs";
import { run } from "./lib/run.mjs";
import { script } from "./lib/script.mjs";
import { startRegistry } from "./lib/verdaccio.mjs";
import { libraries, members, readManifest, root, withDependencies } from "./lib/workspace.mjs";

const PATCHED = "@dbg/healer";
const CLI = "@dbg/cli";

const folder = mkdtempSync(join(tmpdir(), "dbg-rehearsal-"));
const clone = join(folder, "clone");
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(130));

await script("the rehearsal", async () => {
  const registry = await startRegistry(join(folder, "registry"));
  try {
    rehearse(registry.url);
  } finally {
    await registry.stop();
  }
  console.log("The rehearsal passed.");
});

/**
 * @param {string} registry
 * @returns {void}
 */
function rehearse(registry) {
  run("git", ["clone", "--quiet", root, clone]);
  // npm publishes only with a token, though this registry asks for none.
  writeFileSync(join(clone, ".npmrc"), `${registry.replace("http:", "")}:_authToken=none\nnoproxy=127.0.0.1\n`);
  run("npm", ["run", "bundle"], { cwd: clone, quiet: true });
  const publishable = [...libraries(clone).map(({ name }) => name), CLI].sort();
  const onRegistry = () => publishable.flatMap((name) => publishedVersions(name, registry).map((v) => `${name}@${v}`));

  const first = release(registry);
  const published = onRegistry();
  console.log(`First release: ${published.join(", ")}`);
  assert.deepEqual(
    published,
    publishable.map((name) => `${name}@${first.get(name)}`),
  );

  addPatch();
  const second = release(registry);
  const bumped = [...second.keys()].filter((name) => second.get(name) !== first.get(name)).sort();
  const added = onRegistry().filter((each) => !published.includes(each));
  console.log(`After a patch to ${PATCHED}, bumped: ${bumped.join(", ")}\nPublished: ${added.join(", ")}`);
  assert.deepEqual(bumped, dependants());
  assert.deepEqual(
    added,
    publishable.filter((name) => bumped.includes(name)).map((name) => `${name}@${second.get(name)}`),
  );
  assert.equal(readManifest(clone).version, second.get(CLI));

  useLibrary(registry, second.get(PATCHED));
  useCli(registry, second.get(CLI));
}

/**
 * Follows the steps of docs/releasing.md.
 * @param {string} registry
 * @returns {Map<string, string>} Each package's version afterwards.
 */
function release(registry) {
  const inClone = { cwd: clone, quiet: true };
  const author = ["-c", "user.name=rehearsal", "-c", "user.email=rehearsal@example.com", "-c", "commit.gpgsign=false"];
  run("npm", ["run", "version-packages"], inClone);
  run("git", ["add", "--", ".", ":!.npmrc"], inClone);
  run("git", [...author, "commit", "--allow-empty", "--no-verify", "-m", "Release"], inClone);
  run("npm", ["run", "publish-packages", "--", "--registry", registry], inClone);
  const manifests = [...members(clone).map(({ manifest }) => manifest), readManifest(join(clone, "tooling"))];
  return new Map(manifests.map(({ name, version }) => [name, version]));
}

/**
 * A change that shows in what is installed, so that a new version with an old build cannot pass.
 * @returns {void}
 */
function addPatch() {
  const source = join(clone, PATCHED.replace("@dbg", "packages"), "src/index.ts");
  appendFileSync(source, "\nexport const mark = true;\n");
  writeFileSync(join(clone, ".changeset/rehearsal.md"), `---\n"${PATCHED}": patch\n---\n\nRehearse a release.\n`);
}

/** @returns {string[]} The patched library, and every package that needs it at any depth. */
function dependants() {
  return members(clone)
    .map(({ manifest }) => manifest.name)
    .filter((name) => withDependencies(name, clone).some(({ manifest }) => manifest.name === PATCHED))
    .sort();
}

/**
 * @param {string} registry
 * @param {string | undefined} version
 * @returns {void}
 */
function useLibrary(registry, version) {
  const cwd = projectWith(PATCHED, registry);
  assert.equal(readManifest(join(cwd, "node_modules", PATCHED)).version, version);
  run(process.execPath, ["-e", `assert.ok(require("${PATCHED}").mark)`], { cwd });
  run(process.execPath, ["-e", `import("${PATCHED}").then(({ mark }) => assert.ok(mark))`], { cwd });
  console.log(`${PATCHED}@${version} installs, and loads with its patch.`);
}

/**
 * @param {string} registry
 * @param {string | undefined} version
 * @returns {void}
 */
function useCli(registry, version) {
  const cwd = projectWith(CLI, registry);
  /** @type {(...args: string[]) => string} */
  const dbg = (...args) => execFileSync(join(cwd, "node_modules/.bin/dbg"), args, { cwd, encoding: "utf8" });
  assert.equal(dbg("--version").trim(), version);
  assert.equal(
    JSON.parse(dbg("fix", "--json", "-C", join(clone, "examples/cart"), "--", "npm", "test")).status,
    "fixed",
  );
  console.log(`${CLI}@${version} installs, and fixes the cart.`);
}

/**
 * A new project that maps the scope to the registry, and installs one package from it.
 * @param {string} name
 * @param {string} registry
 * @returns {string}
 */
function projectWith(name, registry) {
  const cwd = mkdtempSync(join(folder, "project-"));
  writeFileSync(join(cwd, "package.json"), "{}");
  const flags = [`--@dbg:registry=${registry}`, "--noproxy=127.0.0.1", "--prefer-offline", "--no-audit"];
  run("npm", ["install", ...flags, name], { cwd, quiet: true });
  return cwd;
}
