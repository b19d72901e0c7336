import type { JSX } from "preact";
import { path } from "../api/client.js";
import { useWorkspace } from "../shell/context.js";
import { Block, Prose, Text } from "../text/text.js";
import { Notice } from "../ui/page.js";

/** What the analyses had to add. It may be why a list is empty, so it stands above the list. */
export function ProjectNotes(): JSX.Element {
  const notes = useWorkspace().shown.flatMap(({ name, notes }) => notes.map((note) => ({ name, note })));
  return (
    <>
      {notes.map(({ name, note }) => (
        <Notice tone="warn">
          <Text>{name}</Text>: <Prose>{note}</Prose>
        </Notice>
      ))}
    </>
  );
}

/** How to get logs to this very server. */
export function SendLogs(): JSX.Element {
  const { projects, shown, hasToken } = useWorkspace();
  const name = shown.length === 1 && shown[0] ? shown[0].name : "NAME";
  const { href } = new URL(projects.length === 1 ? "v1/logs" : path`v1/projects/${name}/logs`, location.href);
  const curl = [
    `curl ${href}`,
    ...(hasToken ? ['-H "Authorization: Bearer $TOKEN"'] : []),
    '-H "Content-Type: application/x-ndjson"',
    "--data-binary @app.log",
  ];
  const variables = [
    "OTEL_EXPORTER_OTLP_LOGS_PROTOCOL=http/protobuf",
    `OTEL_EXPORTER_OTLP_LOGS_ENDPOINT=${href}`,
    ...(hasToken ? ['OTEL_EXPORTER_OTLP_LOGS_HEADERS="Authorization=Bearer $TOKEN"'] : []),
  ];
  return (
    <div class="recipes">
      <h3>Send a file of JSON lines</h3>
      <Block>{curl.join(" \\\n  ")}</Block>
      <h3>Or point OpenTelemetry here</h3>
      <Block>{variables.join("\n")}</Block>
    </div>
  );
}
