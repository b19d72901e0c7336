import path from "node:path";
import { isDbgError, redactText } from "@dbg/core";
import { secretsIn } from "@dbg/runner";
import type { Site } from "../site.js";
import { adviceOn } from "./advice.js";
import type { Change } from "./change.js";
import { auditQuietly, GATE, isGateOpen, perform } from "./gate.js";
import { damagedCache, damagedFile, missingDirectory } from "./strategies/files.js";
import { missingDependency } from "./strategies/install.js";
import { fallback, restart, wait } from "./strategies/services.js";
import type { Effect, Failure, Step } from "./strategy.js";
import type { Action, HealerOptions, Healing } from "./types.js";

/** In the order in which they are tried: what the error names, then what the user offered, then waiting. */
const STRATEGIES = {
  install_dependency: missingDependency,
  create_directory: missingDirectory,
  restore_backup: damagedFile,
  recreate_directory: damagedCache,
  network_fallback: fallback,
  restart_service: restart,
  wait_and_retry: wait,
};

/** Each heal may uncover the next fault, but not without end. Waits have their own limit. */
const MOST_STEPS = 10;

const REPLACING = new Set(["restore_backup", "recreate_directory"]);

/** Without times, ports and process ids. */
const fingerprintOf = ({ text }: Failure): string => text.replace(/\d{3,}|\d+\.\d+|\d+ ?m?s\b|\d+(:\d\d){2}/g, "0");

type Outline = Pick<Action, "strategy" | "description" | "destructive" | "command">;

/** One heal, from the first failure to the last try: what was done, and what can still be taken back. */
export class HealRun {
  /** What the steps so far ask the next try to use. */
  readonly overrides: Pick<Effect, "url" | "variables"> = {};
  readonly #actions: Action[] = [];
  readonly #changes: { action: Action; change: Change; failure: Failure }[] = [];
  readonly #seen = new Set<string>();

  constructor(
    private readonly site: Site,
    private readonly options: HealerOptions,
  ) {}

  /** Lists the steps for a failure, and takes none. */
  plan(failure: Failure): void {
    for (const step of this.#newSteps(failure, { isAudited: false })) {
      this.#note(step, "planned", step.destructive && !isGateOpen() ? `It needs ${GATE}=1.` : null);
    }
  }

  /** Takes the first step that is allowed and works. False if there is none left. */
  async act(failure: Failure): Promise<boolean> {
    // A replacement that changed nothing about the failure must not ride along with a later step that heals it.
    const last = this.#changes.at(-1);
    if (last && REPLACING.has(last.action.strategy) && fingerprintOf(last.failure) === fingerprintOf(failure))
      this.undo(-1);
    if (this.#taken.filter((name) => name !== "wait_and_retry").length >= MOST_STEPS) return false;
    for (const step of this.#newSteps(failure, { isAudited: true })) {
      try {
        const { change, url, variables, pid } = await perform(step, this.site, () => step.work());
        const action = this.#note(step, "done", pid === undefined ? null : `It now runs as process ${pid}.`);
        if (change) this.#changes.push({ action, change, failure });
        if (url !== undefined)
          Object.assign(this.overrides, { url, variables: { ...this.overrides.variables, ...variables } });
        return true;
      } catch (error) {
        this.site.signal?.throwIfAborted();
        if (isDbgError(error) && error.code === "gate_shut") this.#note(step, "refused", `It needs ${GATE}=1.`);
        else this.#note(step, "failed", (error as Error).message);
      }
    }
    return false;
  }

  async advise(failure: Failure): Promise<void> {
    for (const { check, detail, command } of await adviceOn(failure, this.site)) {
      const isListed = this.#actions.some((action) => action.command === command && action.status !== "undone");
      if (command !== null && isListed) continue;
      this.#note({ strategy: check, description: detail, destructive: false, command }, "advised", null);
    }
  }

  commit(): void {
    for (const { change } of this.#changes.splice(0)) change.commit();
  }

  /** Takes back the changes from an index on, the last first. One that cannot be does not keep the others from it. */
  undo(from = 0): void {
    for (const { action, change } of this.#changes.splice(from).reverse()) {
      try {
        const isUndone = change.undo();
        if (action.strategy === "install_dependency")
          action.detail = "The packages stay installed. The manifest and lockfile are as they were.";
        else if (isUndone) action.status = "undone";
        else action.detail = "It stays, as something has been put in it.";
      } catch (error) {
        const kept = this.site.show(path.join(this.site.project.stateDir, "kept"));
        action.detail = `It could not be taken back (${(error as Error).message}). What it replaced is in ${kept}.`;
      }
    }
  }

  result(failure: Failure | null, attempts: number, passes: boolean): Healing {
    const taken = this.#taken;
    const decisive = taken.findLast((name) => name !== "wait_and_retry") ?? taken.at(-1);
    const strategy = (passes ? decisive : this.#actions[0]?.strategy) ?? "none";
    return {
      healed: passes && failure !== null,
      verified: passes,
      strategy,
      errorType: failure?.type ?? null,
      actions: this.#actions,
      attempts,
    };
  }

  get #taken(): string[] {
    return this.#actions.flatMap(({ strategy, status }) => (status === "done" ? strategy : []));
  }

  *#newSteps(failure: Failure, { isAudited }: { isAudited: boolean }): Generator<Step> {
    for (const [strategy, propose] of Object.entries(STRATEGIES)) {
      const refuse = (error: unknown): void => {
        if (!isDbgError(error)) throw error;
        if (!this.#isNew(error.message)) return;
        const outline = { strategy, description: error.message, destructive: false, command: null };
        if (isAudited) auditQuietly(outline, "refused", this.site);
        this.#note(outline, "refused", error.hint ?? null);
      };
      const context = { failure, site: this.site, options: this.options, taken: this.#taken };
      for (const make of orElse(() => propose(context), refuse) ?? []) {
        const step = orElse(make, refuse);
        if (step && (step.strategy === "wait_and_retry" || this.#isNew(step.command ?? step.description))) yield step;
      }
    }
  }

  #isNew(key: string): boolean {
    return this.#seen.size < this.#seen.add(key).size;
  }

  #note(
    { strategy, description, destructive, command }: Outline,
    status: Action["status"],
    detail: string | null,
  ): Action {
    const secrets = secretsIn([this.site.project.root], this.site.env);
    const action = {
      strategy,
      description: redactText(description, secrets),
      destructive,
      status,
      detail: detail && redactText(detail, secrets),
      command: status === "advised" ? command : command && redactText(command, secrets),
    };
    this.#actions.push(action);
    this.options.onAction?.(action);
    return action;
  }
}

function orElse<T>(work: () => T, onError: (error: unknown) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    onError(error);
    return undefined;
  }
}
