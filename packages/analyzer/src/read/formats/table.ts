import { dsvFormat } from "d3-dsv";

const LONGEST_ROW = 4 * 2 ** 20;
const TELLING = /time|date|^ts$|message|^msg$|level|severity|^_raw$/i;

/** The rows of a CSV export, or of a W3C access log, under their header. */
export class Table {
  #unfinished = "";
  /** For each column that says its times are in UTC, its name without that. */
  readonly #inUtc: readonly (string | undefined)[];

  private constructor(
    private readonly names: readonly string[],
    private readonly cellsOf: (row: string) => string[],
  ) {
    this.#inUtc = names.map((name) => /^(.*?) ?[[(]UTC[\])]$/.exec(name)?.[1]);
  }

  /** Null unless the line is a header. */
  static under(line: string): Table | null {
    if (line.startsWith("#Fields: ")) return new Table(line.slice(9).trim().split(" "), (row) => row.split(" "));
    const [best] = [",", ";", "\t"]
      .map((delimiter) => dsvFormat(delimiter))
      .map((format) => ({ format, names: (format.parseRows(line)[0] ?? []).map((name) => name.trim()) }))
      .sort((a, b) => b.names.length - a.names.length);
    const isHeader =
      best && best.names.length > 1 && best.names.every((name) => /^([@_A-Za-z][\w@.[\]() /-]{0,60})?$/.test(name));
    return isHeader && best.names.some((name) => TELLING.test(name) && name.split(" ").length <= 3)
      ? new Table(best.names, (row) => best.format.parseRows(row)[0] ?? [])
      : null;
  }

  /** The row that a line ends. Null while a quoted cell goes on, and for a comment, an empty row or the header again. */
  read(line: string): Record<string, string> | null {
    const row = this.#unfinished + line;
    const isOpen = row.split('"').length % 2 === 0 && row.length < LONGEST_ROW && /(^|[,;\t])"/.test(row);
    this.#unfinished = isOpen ? `${row}\n` : "";
    const cells = isOpen || row.startsWith("#") ? [] : this.cellsOf(row);
    if (cells.every((cell, index) => cell.trim() === "" || cell.trim() === this.names[index])) return null;
    const record = Object.fromEntries(
      this.names.flatMap((name, index) => {
        const cell = cells[index]?.trimEnd() ?? "";
        const inUtc = this.#inUtc[index];
        return cell === "" ? [] : [inUtc ? [inUtc, cell.replace(/[\dM]$/, "$& UTC")] : [name, cell]];
      }),
    );
    const date = this.names.find((name) => /^date$/i.test(name)) ?? "";
    const time = this.names.find((name) => /^time$/i.test(name)) ?? "";
    // W3C's times are in UTC.
    if (record[date] && /^\d\d?:/.test(record[time] ?? ""))
      record[time] = `${record[date]} ${record[time]}${"sc-status" in record ? "Z" : ""}`;
    return record;
  }
}
