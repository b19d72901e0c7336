import type { Trust } from "../cli/json.js";
import { askFolder } from "../editor/ask.js";
import { confirm, notify } from "../editor/notify.js";
import { dbg, type Session } from "../editor/session.js";
import { Problem } from "../problem.js";

/** Shows the settings that wait for trust, and runs `dbg trust` if the user agrees to them. */
export async function trust(session: Session): Promise<void> {
  const folder = await askFolder();
  const read = async (): Promise<Trust["settings"]> =>
    (await dbg<Trust>(session, folder, ["trust", "--show"])).settings;
  const shown = await read();
  if (shown.every(({ trusted }) => trusted))
    return notify("Information", "No setting of this project waits for trust.");

  const lines = shown.map(({ file, key, value, effect }) => `${key} in ${file}: ${JSON.stringify(value)}\n${effect}\n`);
  await confirm("Trust these settings?", lines, "Trust");
  if (JSON.stringify(await read()) !== JSON.stringify(shown))
    throw new Problem("settings_changed", "The settings changed while you read them.", "Nothing was trusted.");
  await dbg<Trust>(session, folder, ["trust"]);
  notify("Information", "The settings are trusted, and count from the next run.");
}
