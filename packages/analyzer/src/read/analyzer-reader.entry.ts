/** A thread that reads its share of a queue. */
import { parentPort, workerData } from "node:worker_threads";
import { readShare, type Queue } from "./share.js";

void readShare(workerData as Queue).then((share) => parentPort?.postMessage(share));
