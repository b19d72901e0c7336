type Any = Record<string, unknown> | null | undefined;

const ERROR_SEVERITY = 17;

const listOf = (value: unknown): Any[] => (Array.isArray(value) ? (value as Any[]) : []);

/** The records of one OpenTelemetry export, each as a flat object. */
export function* otlpRecords({ resourceLogs }: Record<string, unknown>): Generator<object> {
  for (const resource of listOf(resourceLogs)) {
    const shared = attributesOf((resource?.resource as Any)?.attributes);
    for (const record of listOf(resource?.scopeLogs).flatMap((scope) => listOf(scope?.logRecords))) {
      const { timeUnixNano, observedTimeUnixNano, severityNumber, severityText, body, attributes, traceId } =
        record ?? {};
      const said = valueOf(body);
      const isNumbered = typeof severityNumber === "number" && severityNumber > 0;
      yield {
        ...(typeof said === "object" ? said : { msg: said }),
        ...shared,
        ...attributesOf(attributes),
        traceId,
        time: Number(timeUnixNano) > 0 ? timeUnixNano : observedTimeUnixNano,
        level: isNumbered
          ? severityNumber >= ERROR_SEVERITY
            ? "error"
            : "info"
          : (severityText ?? String(severityNumber).replace("SEVERITY_NUMBER_", "")),
      };
    }
  }
}

const attributesOf = (list: unknown): Record<string, unknown> =>
  Object.fromEntries(listOf(list).map((pair) => [String(pair?.key), valueOf(pair?.value)]));

function valueOf(value: unknown): unknown {
  const { stringValue, intValue, doubleValue, boolValue, kvlistValue } = (value as Any) ?? {};
  return (
    stringValue ??
    intValue ??
    doubleValue ??
    boolValue ??
    (kvlistValue ? attributesOf((kvlistValue as Any)?.values) : undefined)
  );
}
