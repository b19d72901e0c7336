import childProcess from "node:child_process";
import dgram from "node:dgram";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";

const CHANGES_FILES =
  /^(writeFile|appendFile|rm|rmdir|unlink|rename|mkdir|mkdtemp|l?chmod|l?chown|l?utimes|truncate|cp|copyFile|symlink|link|createWriteStream)(Sync)?$/;

export interface Guard {
  arm(): void;
  disarm(): void;
  /** Since it was last asked. */
  wasHit(): boolean;
}

/**
 * Made-up inputs can make a function do harm: `stop(-1)` would signal every process. While the guard is armed, an
 * attempt to change a file, to start, signal or end a process, or to connect throws instead.
 */
export function installGuard(): Guard {
  let isArmed = false;
  let isHit = false;
  const watch = (holder: object, names: RegExp, isHarmless: (...inputs: unknown[]) => boolean = () => false): void => {
    for (const name of Object.getOwnPropertyNames(holder).filter((name) => names.test(name))) {
      const original: unknown = Reflect.get(holder, name);
      if (typeof original !== "function") continue;
      const watched = new Proxy(original, {
        apply(target, self, inputs: unknown[]): unknown {
          if (!isArmed || isHarmless(...inputs)) return Reflect.apply(target, self, inputs);
          isHit = true;
          throw new Error(`dbg does not let a made-up input reach ${name}().`);
        },
      });
      Reflect.set(holder, name, watched);
    }
  };
  for (const files of [fs, fs.promises]) {
    watch(files, CHANGES_FILES);
    watch(files, /^open(Sync)?$/, (_, flags = "r") => flags === "r" || flags === 0 || typeof flags === "function");
  }
  watch(childProcess, /Sync$/);
  watch(childProcess.ChildProcess.prototype, /^spawn$/);
  watch(process, /^(kill|exit|abort)$/);
  watch(net.Socket.prototype, /^connect$/);
  watch(dgram.Socket.prototype, /^send$/);
  syncBuiltinESMExports();

  return {
    arm: (): void => void (isArmed = true),
    disarm: (): void => void (isArmed = false),
    wasHit(): boolean {
      const was = isHit;
      isHit = false;
      return was;
    },
  };
}
