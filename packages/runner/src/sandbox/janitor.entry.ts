// Started when dbg has died without disposing of a snapshot. Its one argument is the snapshot's area.
import { clearArea } from "./leftovers.js";

void clearArea(process.argv[2] ?? "");
