import { commands } from "./commands/index.js";
import { runProcess } from "./process.js";

void runProcess(commands);
