import { DbgError } from "@dbg/core";
import type { Proposal } from "@dbg/proposal";
import { sql, type ColumnDefinitionBuilder, type RawBuilder } from "kysely";
import type { Db, Engine } from "./database.js";
import { rankOf } from "./impact.js";

/** Where the tables lie in PostgreSQL. */
export const SCHEMA = "dbg";

type Migration = (db: Db, engine: Engine) => Promise<void>;

/** The nth brings a database to format n. Add to the end, and never edit one that has been released. */
const MIGRATIONS: Migration[] = [createProposalsAndAudit, createLessons, addProjects];

/** Brings the database to the present format, in one transaction. The caller holds the store's lock. */
export async function migrate(db: Db, engine: Engine, name: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for (const migration of await missingMigrations(transaction, name)) await migration(transaction, engine);
    await transaction.updateTable("store_format").set({ version: MIGRATIONS.length }).execute();
  });
}

/** Only reads, so a database of a newer format is refused untouched. */
export async function missingMigrations(db: Db, name: string): Promise<Migration[]> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name, schema = SCHEMA }) => name === "store_format" && schema === SCHEMA)) return MIGRATIONS;
  const { version } = await db.selectFrom("store_format").select("version").executeTakeFirstOrThrow();
  if (version <= MIGRATIONS.length) return MIGRATIONS.slice(version);
  const message = `${name} has format ${version}, and this version of dbg knows formats up to ${MIGRATIONS.length}.`;
  throw new DbgError("store_too_new", message, {
    hint: "It was left as it is. Upgrade dbg, or set DBG_DIR to another folder.",
  });
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** The one type that the two engines spell differently: a key that counts up. */
const serial = (engine: Engine): RawBuilder<unknown> =>
  engine === "sqlite" ? sql`integer primary key autoincrement` : sql`bigserial primary key`;

async function createProposalsAndAudit(db: Db, engine: Engine): Promise<void> {
  await db.schema.createTable("store_format").addColumn("version", "integer", required).execute();
  await db.insertInto("store_format").values({ version: 1 }).execute();

  await db.schema
    .createTable("proposals")
    .addColumn("seq", serial(engine))
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("project", "text", required)
    .addColumn("fingerprint", "text", required)
    .addColumn("status", "text", required)
    .addColumn("created_at", "text", required)
    .addColumn("record", "text", required)
    .addColumn("journal", "text", required)
    .execute();
  await db.schema.createIndex("proposals_by_age").on("proposals").columns(["created_at", "seq"]).execute();
  await db.schema.createIndex("proposals_by_status").on("proposals").columns(["status", "created_at", "seq"]).execute();

  await db.schema
    .createTable("audit")
    .addColumn("seq", serial(engine))
    .addColumn("proposal_id", "text", required)
    .addColumn("entry", "text", required)
    .execute();
  await db.schema.createIndex("audit_by_proposal").on("audit").columns(["proposal_id", "seq"]).execute();
}

async function createLessons(db: Db): Promise<void> {
  await db.schema
    .createTable("lessons")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("decided_at", "text", (column) => column.notNull())
    .addColumn("record", "text", (column) => column.notNull())
    .execute();
}

/** Several projects in one store, each with its logs and runs. */
async function addProjects(db: Db, engine: Engine): Promise<void> {
  const { schema } = db;
  for (const table of ["proposals", "audit", "lessons"])
    await schema
      .alterTable(table)
      .addColumn("scope", "text", (column) => column.notNull().defaultTo(""))
      .execute();
  await schema
    .alterTable("proposals")
    .addColumn("rank", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
  for (const { id, record } of await db.selectFrom("proposals").select(["id", "record"]).execute()) {
    try {
      await db
        .updateTable("proposals")
        .set({ rank: rankOf(JSON.parse(record) as Proposal) })
        .where("id", "=", id)
        .execute();
    } catch (error) {
      // One damaged record must not lock the others away.
      if (!(error instanceof SyntaxError)) throw error;
    }
  }

  await schema
    .createTable("batches")
    .addColumn("seq", serial(engine))
    .addColumn("scope", "text", required)
    .addColumn("id", "text", required)
    .addColumn("hash", "text", required)
    .addColumn("received_at", "text", required)
    .addColumn("digest", "text")
    .addUniqueConstraint("batches_once", ["scope", "id"])
    .execute();
  await schema
    .createTable("logs")
    .addColumn("scope", "text", (column) => column.notNull().primaryKey())
    .addColumn("version", "bigint", required)
    .addColumn("asked", "bigint", required)
    .addColumn("status", "text", required)
    .addColumn("digest", "text")
    .execute();
  await schema
    .createTable("patterns")
    .addColumn("scope", "text", required)
    .addColumn("id", "text", required)
    .addColumn("rank", "bigint", required)
    .addColumn("count", "bigint", required)
    .addColumn("record", "text", required)
    .addPrimaryKeyConstraint("patterns_key", ["scope", "id"])
    .execute();
  await schema
    .createTable("runs")
    .addColumn("seq", serial(engine))
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("scope", "text", required)
    .addColumn("status", "text", required)
    .addColumn("once", "text", (column) => column.unique())
    .addColumn("job", "text", required)
    .addColumn("beats", "integer", required)
    .addColumn("events", "integer", required)
    .addColumn("ended_at", "text")
    .addColumn("record", "text", required)
    .addColumn("answer", "text")
    .execute();
  await schema
    .createTable("run_events")
    .addColumn("run_id", "text", required)
    .addColumn("number", "bigint", required)
    .addColumn("event", "text", required)
    .addPrimaryKeyConstraint("run_events_key", ["run_id", "number"])
    .execute();

  const indexes = [
    ["proposals", "rank", "seq"],
    ["proposals", "status", "rank", "seq"],
    ["proposals", "scope", "rank", "seq"],
    ["proposals", "scope", "status", "rank", "seq"],
    ["audit", "scope", "seq"],
    ["patterns", "rank", "count", "scope", "id"],
    ["runs", "scope", "seq"],
    ["runs", "status", "seq"],
  ];
  for (const [table = "", ...columns] of indexes)
    await schema
      .createIndex([table, "by", ...columns].join("_"))
      .on(table)
      .columns(columns)
      .execute();
  const waiting = schema.createIndex("batches_waiting").on("batches").columns(["scope", "seq"]);
  await waiting.where(sql.ref("digest"), "is not", null).execute();
}
