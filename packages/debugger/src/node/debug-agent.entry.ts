/** The preload. It runs in every Node process and thread of the user's command. */
import { startAgent } from "@dbg/runner";
import { FOLDER_VARIABLE } from "../protocol.js";
import { Agent } from "./agent.js";
import { Channel } from "./channel.js";

startAgent(FOLDER_VARIABLE, (folder) => new Agent(new Channel(folder)).start());
