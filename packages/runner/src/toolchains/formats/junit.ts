import path from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import type { ProjectFiles } from "../project-files.js";
import type { Report, ReportedTest } from "../toolchain.js";

const JVM_FRAME = /\bat (?:\S*\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(\n]+\(([\w$-]+\.\w+):(\d+)\)/g;
const JVM_ENDINGS = ["java", "kt", "scala", "groovy"];

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

export function readJunit(xml: string, files: ProjectFiles): Report {
  // A test that a crash cut off before its failure would read as passed.
  const whole = xml.slice(0, Math.max(0, xml.lastIndexOf("</testsuite"))).replaceAll("\r\n", "\n");
  const cases = DomUtils.getElementsByTagName("testcase", parseDocument(whole, { xmlMode: true }));
  return { tests: cases.map((one) => testOf(one, files)) };
}

/** The attributes of the suites around an element. The innermost wins. */
const inherited = ({ parent }: Element): Element["attribs"] =>
  parent && "attribs" in parent ? { ...inherited(parent), ...parent.attribs } : {};

function testOf(element: Element, files: ProjectFiles): ReportedTest {
  const around = inherited(element);
  const { name = "", time = "0", file = around.file, classname, status } = element.attribs;
  const suite = classname || around.name || "";
  const childrenNamed = (tag: RegExp): Element[] =>
    DomUtils.getElementsByTagName((own) => tag.test(own), element.children, false);
  const [failure] = childrenNamed(/^(failure|error)$/);
  const text = failure ? DomUtils.textContent(failure).trim() : "";
  const isSkipped = childrenNamed(/^skipped$/).length > 0 || status === "notrun";
  const title = name.replace(/\(\)$/, "");
  return {
    suite,
    titles: [title],
    name: title.includes(suite) ? title : `${/^[\w.$]+$/.test(suite) ? suite.replace(/.*\./, "") : suite} > ${title}`,
    file: file ? files.find(file) : fileOfClass(suite, files),
    status: failure ? "failed" : isSkipped ? "skipped" : "passed",
    durationMs: 1000 * Number(time.replaceAll(",", "")) || 0,
    error: failure && {
      type: failure.attribs.type?.replace(/.*\./, "") || "Failure",
      message: failure.attribs.message || text.split(/\n\s*at /)[0]?.trim() || "",
      stack: withPaths(text, files),
    },
  };
}

function fileOfClass(name: string, files: ProjectFiles): string | null {
  const stem = name.replace(/\$.*/, "").replaceAll(".", "/");
  return JVM_ENDINGS.flatMap((ending) => files.find(`${stem}.${ending}`) ?? [])[0] ?? files.find(name);
}

/** The JVM names a frame's package and its file's last part. A library may have a file of the same name as the project's. */
function withPaths(stack: string, files: ProjectFiles): string {
  return stack.replace(JVM_FRAME, (_frame, packages: string, name: string, line: string) => {
    const inPackage = packages.replaceAll(".", "/") + name;
    const file = files.find(inPackage);
    const isOwn =
      file !== null &&
      (`/${file}`.endsWith(`/${inPackage}`) || files.text(file).includes(`package ${packages.slice(0, -1)}`));
    return isOwn ? `at ${path.join(files.root, file)}:${line}` : `at ${packages}${name}`;
  });
}
