/** A thread that interrupts its agent's thread when time is up, since a spinning thread cannot look for itself. */
import { existsSync } from "node:fs";
import { Session } from "node:inspector";
import { workerData } from "node:worker_threads";

const POLL_MS = 100;

type Send = (method: string) => void;

const { pauseFile, threadId } = workerData as { pauseFile: string; threadId: number };

// It connects only now: while it is connected, Node announces a debugger as it exits, and waits at every pause.
const waiting = setInterval(() => {
  if (!existsSync(pauseFile)) return;
  clearInterval(waiting);
  const session = new Session();
  session.connectToMainThread();
  if (threadId === 0) keepPausing((method) => session.post(method, () => {}));
  else reachWorker(session);
  setInterval(() => {}, POLL_MS);
}, POLL_MS);

/** The agent hears each pause too, and holds the thread at the first one in the user's code. */
function keepPausing(send: Send): void {
  send("Debugger.enable");
  send("Debugger.pause");
  setInterval(() => {
    send("Debugger.resume");
    setTimeout(() => send("Debugger.pause"), POLL_MS / 2);
  }, POLL_MS);
}

function reachWorker(session: Session): void {
  let id = 0;
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
    // `workerId` only counts attachments. The thread's id is in the title, `[worker 2]`.
    if (/\d+/.exec(workerInfo.title)?.[0] !== String(threadId)) return;
    keepPausing((method) => {
      session.post("NodeWorker.sendMessageToWorker", { sessionId, message: JSON.stringify({ id: ++id, method }) });
    });
  });
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
}
