export type Call = (args: unknown[]) => unknown;

/** Gets between a method and its callers, if there is one. A proxy keeps its name, length and promisified form. */
export function intercept(
  holder: object,
  name: string,
  handle: (args: unknown[], call: Call, self: unknown) => unknown,
): void {
  const original: unknown = Reflect.get(holder, name);
  if (typeof original !== "function") return;
  const apply = (_: unknown, self: unknown, args: unknown[]): unknown =>
    handle(args, (given) => Reflect.apply(original, self, given), self);
  Reflect.set(holder, name, new Proxy(original, { apply }));
}
