import { failingCode, healingSteps, textOf, type FaultFinder } from "./fault.js";

/** A program that checks the version itself has both in one line. */
const NAMES_VERSION = /\b(node(\.?js)?|python)( version)?[ >=v^~:]{1,5}\d|\b(node(\.?js)?|python) version/i;
const DEMANDS = /\b(need(s|ed)?|require[sd]?|(un)?support(s|ed)?|at least|too old|or (newer|later|higher))\b/i;

/** What npm and Node say of a version, a flag, a module or a kind of file that is not theirs. */
const LACKS =
  /EBADENGINE|bad option: --|No such built-in module: node:(sqlite|sea|quic)\b|Unknown file extension "\.[cm]?ts"|require\(\) of ES Module/;

const CHECKS_IT = /process\.versions?\b|sys\.version/;

/** What versions of the last years have added or removed. A name that none ever had is a misspelling. */
const FEATURES = [
  /\.(groupBy|withResolvers|fromAsync|union|intersection|difference|symmetricDifference|is(Sub|Super)setOf|isDisjointFrom|globSync|toSorted|toReversed|toSpliced|findLast|findLastIndex|fromBase64|toBase64|isError|try|escape|registerHooks) is not a function/,
  /\b(WebSocket|navigator|Iterator|URLPattern|Temporal|Float16Array|DisposableStack|structuredClone|fetch) is not defined/,
  /No module named '(tomllib|zoneinfo|graphlib|annotationlib|compression|distutils|imp|cgi|asyncore|asynchat|telnetlib|imghdr)'/,
  /(cannot import name|module '\w+' has no attribute) '(UTC|StrEnum|Self|Never|override|batched|pairwise|TaskGroup|TypeAlias|ParamSpec|NotRequired|assert_never|sumprod|deprecated|TypeIs|ReadOnly)'/,
  /name 'ExceptionGroup' is not defined|operand type\(s\) for \|: 'type'|'type' object is not subscriptable/,
];

const NEW_SYNTAX =
  /^\s*(match .*:$|except\*|type \w+(\[.*\])? =|(async )?(def|class) \w+\[|(await )?using \w+ =)|\b(with|assert) \{ ?type:/m;

/** A version that the project does not ask for counts only if the error is one that a version causes. */
export const wrongVersion: FaultFinder = async (context) => {
  const { symptom, text } = context;
  const code = failingCode(context);
  const [frame] = symptom.frames;
  const lines = frame ? textOf(context, frame.file).split("\n", frame.line) : [];
  const above = lines.slice(-4).join("\n");
  const isPointedAt =
    text.split("\n").some((line) => NAMES_VERSION.test(line) && DEMANDS.test(line)) ||
    LACKS.test(text) ||
    CHECKS_IT.test(above) ||
    FEATURES.some((feature) => feature.test(text)) ||
    (symptom.type === "SyntaxError" && NEW_SYNTAX.test(code));
  const checks = frame
    ? [frame.file.endsWith(".py") ? "python_version" : "node_version"]
    : ["node_version", "python_version"];
  const steps = isPointedAt ? await healingSteps(context, ...checks) : [];
  return steps[0] ? { claim: steps[0].description.replace(/\.$/, ""), steps, blocksLoading: true } : null;
};
