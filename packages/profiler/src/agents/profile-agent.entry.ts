/** The preload. It runs in every Node process and thread of the user's command, and handles no signal. */
import { startAgent } from "@dbg/runner";
import { FOLDER_VARIABLE } from "./protocol.js";
import { startSampling } from "./sampler.js";

startAgent(FOLDER_VARIABLE, startSampling);
