import type { Diagnosis, Finding } from "@dbg/healer";
import { commandRow, page, paragraph, type Block, type View } from "./view.js";
import { plural } from "./words.js";

export function environmentReport({ healthy, checks }: Diagnosis, view: View): string {
  const { bold, green, red } = view.paint;
  const having = (status: Finding["status"]): Finding[] => checks.filter((check) => check.status === status);
  const headline = healthy
    ? `${bold(green("healthy:"))} no check fails`
    : `${bold(red("unhealthy:"))} ${plural(having("fail").length, "problem")}`;
  return page([
    [headline],
    ...(["fail", "warn", "ok"] as const).map((status) =>
      having(status).flatMap((finding) => findingBlock(finding, view)),
    ),
  ]);
}

function findingBlock({ check, status, detail, command }: Finding, view: View): Block {
  const { green, yellow, red } = view.paint;
  const mark = { ok: green, warn: yellow, fail: red }[status](status.padEnd(4));
  return [
    ...paragraph(`  ${mark}  `, `${check.replaceAll("_", " ")}: ${detail}`, view),
    ...commandRow(command, 8, view),
  ];
}
