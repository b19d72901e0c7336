import { codeFiles, healingSteps, isGenuine, textOf, type FaultFinder, type FaultContext } from "./fault.js";

const DISK = /ENOSPC(?!: System limit)|No space left on device|EDQUOT|Disk quota exceeded/i;
const TAKEN = /EADDRINUSE|address already in use/i;
const REFUSED = /ECONNREFUSED|Connection refused|fetch failed|^AggregateError: $/i;
const LISTENS = /\.(listen|bind)\(|Server\(\(|\.run\(.*port|start_server\(/;
const SETTINGS =
  /(^|\/)(\.env(\.\w+)?|(docker-)?compose[\w.-]*\.ya?ml|(config|settings)[\w./-]*\.(json|ya?ml|toml|ini))$/;

const SERVICES = new Map([
  [1433, "SQL Server"],
  [3306, "MySQL"],
  [5432, "PostgreSQL"],
  [5672, "RabbitMQ"],
  [6379, "Redis"],
  [9092, "Kafka"],
  [9200, "Elasticsearch"],
  [11211, "Memcached"],
  [27017, "MongoDB"],
]);

export const fullDisk: FaultFinder = async (context) => {
  if (!isGenuine(context, DISK)) return null;
  const steps = await healingSteps(context, "disk");
  const own = { description: "Free some space on the disk that the command writes to.", command: "df -h" };
  return { claim: "a disk is full", steps: steps.length > 0 ? steps : [own] };
};

/** The healer finds a listener only if it outlasts the run, so code that listens twice is none. */
export const portInUse: FaultFinder = async (context) => {
  if (!isGenuine(context, TAKEN)) return null;
  // Python's message leaves the port out.
  const ports = /(?:in use \S*:|', )(\d+)/.exec(context.text)?.slice(1).map(Number) ?? portsNear(context).slice(0, 3);
  for (const port of ports) {
    const actions = await context.actions(`port ${port} is in use`);
    const own = actions.filter(({ description }) => description.startsWith(`Port ${port} `));
    if (own.length > 0) return { claim: `another process holds port ${port}`, steps: own };
  }
  return null;
};

/** A refused connection is the code's mistake if the project starts that server itself, or names another port for it. */
export const serviceDown: FaultFinder = (context) => {
  if (!isGenuine(context, REFUSED)) return null;
  const told = `${context.text}\n${context.failure.baseline.output}`;
  const stated = /(?:ECONNREFUSED \S*:|port[= ]|connect call failed \('[^']*', )(\d+)/i.exec(told)?.[1];
  const port = stated === undefined ? portsNear(context)[0] : Number(stated);
  if (port === undefined || /bad port|ENOTFOUND/.test(told)) return null;

  const settings = context.job.snapshot.files.filter((file) => SETTINGS.test(file));
  const configured = [...settings, ".env"].flatMap((file) => portsIn(textOf(context, file)));
  const code = codeFiles(context).map((file) => textOf(context, file));
  const listens = code.flatMap((text) =>
    text.split("\n").filter((line) => LISTENS.test(line) && !line.includes(".bind(this")),
  );
  const isOwn =
    listens.some((line) => portsIn(line).includes(port)) || (listens.length > 0 && isOwnPort(port, settings, context));
  const isKnown =
    configured.includes(port) || (SERVICES.has(port) && !configured.some((other) => Math.abs(other - port) < 10));
  const isOnlyOne = listens.length === 0 && [...configured, ...code.flatMap(portsIn)].every((other) => other === port);
  if (isOwn || !(isKnown || isOnlyOne)) return null;

  const service = SERVICES.get(port) ?? "the service";
  const isComposed = settings.some((file) => file.includes("compose") && portsIn(textOf(context, file)).includes(port));
  const step = {
    description: `Start ${service} on port ${port}, or point the project at one that runs.`,
    command: isComposed ? "docker compose up -d" : null,
  };
  return { claim: `nothing answers on port ${port}, where the command expects ${service}`, steps: [step] };
};

const isOwnPort = (port: number, settings: readonly string[], context: FaultContext): boolean =>
  [...settings, ".env"].some((file) =>
    new RegExp(`^(APP_|HTTP_|SERVER_)?PORT=\\W?${port}\\b`, "m").test(textOf(context, file)),
  );

/** In an address, after a host, or in a setting that is called a port. */
const PORT =
  /(?:[a-z\d]:|port\w*\W{1,5}(?:[\w.]+\W{1,6})?|(?:listen|connect|createConnection)\(|(?:host|\d|")["'], ?)(\d{4,5})\b/gi;
const portsIn = (text: string): number[] => Array.from(text.matchAll(PORT), ([, port]) => Number(port));

/** The ports that the files of the trace name, themselves or through a variable. */
function portsNear(context: FaultContext): number[] {
  const code = context.symptom.frames.map(({ file }) => textOf(context, file)).join("\n");
  const words = new Set(code.split(/\W+/));
  const variables = [
    ...Object.entries(process.env).map((pair) => pair.join("=")),
    ...textOf(context, ".env").split("\n"),
  ];
  const read = variables.filter((line) => /^[A-Z]\w*=/.test(line) && words.has(line.split("=")[0] ?? ""));
  return [...new Set([...read, code].flatMap(portsIn))];
}
