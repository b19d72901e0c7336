import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { copyInto, linkInto } from "./seed.js";
import { readReports, type Toolchain } from "./toolchain.js";

const REPORTS = ["build/test-results/**/TEST-*.xml", "build/reports/jacoco/**/*.xml"];

/** A test task that is up to date, or comes from the cache, would stand in for a run. */
const INIT_SCRIPT = `if (System.getenv("DBG_OFFLINE")) startParameter.offline = true
allprojects {
  tasks.withType(Test).configureEach {
    outputs.upToDateWhen { false }
    outputs.cacheIf { false }
    if (System.getenv("DBG_COVERAGE")) ignoreFailures = true
    def classes = System.getenv("DBG_CLASSES")
    if (classes) {
      filter.failOnNoMatchingTests = false
      classes.split(",").each { name -> filter.includeTestsMatching(name) }
    }
  }
}
`;

/** Gradle gets a home of its own, which reads the user's dependencies. No daemon of the user's builds the copy. */
export const gradle: Toolchain = {
  name: "gradle",
  marker: /^(build|settings)\.gradle(\.kts)?$/,
  programs: /^gradlew?$/,

  prepare({ cache, only, measuresCoverage, isOffline }) {
    const home = process.env.GRADLE_USER_HOME ?? path.join(os.homedir(), ".gradle");
    if (!fs.existsSync(cache)) {
      copyInto(home, cache, /^(caches\/(modules-|build-cache-|journal-)|wrapper|jdks|daemon|\.tmp)|\.lock$/);
      linkInto(path.join(home, "wrapper/dists"), path.join(cache, "wrapper/dists"), 2);
      linkInto(path.join(home, "jdks"), path.join(cache, "jdks"), 0);
      fs.mkdirSync(path.join(cache, "init.d"), { recursive: true });
      fs.writeFileSync(path.join(cache, "init.d/dbg.gradle"), INIT_SCRIPT);
    }
    const classes = [...new Set(only?.map(({ suite }) => suite))];
    const dependencies = path.join(home, "caches");
    return {
      env: {
        GRADLE_USER_HOME: cache,
        GRADLE_RO_DEP_CACHE: fs.existsSync(path.join(dependencies, "modules-2")) ? dependencies : undefined,
        GRADLE_OPTS: `${process.env.GRADLE_OPTS ?? ""} -Dorg.gradle.daemon=false -Dorg.gradle.vfs.watch=false`,
        DBG_CLASSES: classes.every((name) => /^[\w.$]+$/.test(name)) ? classes.join() : "",
        DBG_COVERAGE: measuresCoverage ? "1" : "",
        DBG_OFFLINE: isOffline ? "1" : "",
      },
    };
  },

  read({ files }) {
    // A project may have no build file of its own, but it has tests.
    const folders = new Set(
      files.all.flatMap((file) => /^(.*?)\/?(?:\bsrc\/\w*[tT]est\w*\/|build\.gradle)/.exec(file)?.[1] ?? []),
    );
    return readReports(
      [...folders].flatMap((folder) => REPORTS.map((glob) => `${folder || "."}/${glob}`)),
      files,
    );
  },
};
