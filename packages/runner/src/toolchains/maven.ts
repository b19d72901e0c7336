import { readReports, type Toolchain } from "./toolchain.js";

const REPORTS = [
  "target/surefire-reports/TEST-*.xml",
  "target/failsafe-reports/TEST-*.xml",
  "target/site/jacoco/jacoco.xml",
];

/** Maven takes its properties from the JVM's too, so `./mvnw` needs no shim. Its classes are in the sandbox's `target`. */
export const maven: Toolchain = {
  name: "maven",
  marker: /^pom\.xml$/,
  programs: /^mvn[wd]?$/,

  prepare({ only, measuresCoverage }) {
    // A test's name in a report is not always its method's, and a nested class runs with the one around it.
    const classes = new Set(only?.map(({ suite }) => `${suite.replace(/.*\.|\$.*/g, "")}*`));
    const isNamed = only !== null && [...classes].every((name) => /^\w+\*$/.test(name));
    const properties = [
      ...(isNamed
        ? [`test=${[...classes].join()}`, "surefire.failIfNoSpecifiedTests=false", "failIfNoTests=false"]
        : []),
      ...(measuresCoverage ? ["maven.test.failure.ignore=true"] : []),
      ...["trimStackTrace=false", "maven.build.cache.enabled=false"],
    ];
    return { env: { MAVEN_OPTS: [process.env.MAVEN_OPTS ?? "", ...properties.map((one) => `-D${one}`)].join(" ") } };
  },

  read({ files }) {
    const globs = files.foldersWith("pom.xml").flatMap((folder) => REPORTS.map((glob) => `${folder}/${glob}`));
    return readReports(globs, files);
  },
};
