import { DbgError } from "@dbg/core";
import { sql, type ColumnDefinitionBuilder, type Kysely } from "kysely";
import type { Tables } from "./schema.js";

export type Engine = "sqlite" | "postgres";

type Migration = (db: Kysely<Tables>, engine: Engine) => Promise<void>;

/** The nth brings a database to format n. Add to the end, and never edit one that has been released. */
const MIGRATIONS: Migration[] = [createProposalsAndAudit, createLessons];

/** Brings the database to the present format, in one transaction. The caller holds the store's lock. */
export async function migrate(db: Kysely<Tables>, engine: Engine, name: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for (const migration of await missingMigrations(transaction, name)) await migration(transaction, engine);
    await transaction.updateTable("store_format").set({ version: MIGRATIONS.length }).execute();
  });
}

/** Only reads, so a database of a newer format is refused untouched. */
export async function missingMigrations(db: Kysely<Tables>, name: string): Promise<Migration[]> {
  const tables = await db.introspection.getTables();
  if (!tables.some((table) => table.name === "store_format")) return MIGRATIONS;
  const { version } = await db.selectFrom("store_format").select("version").executeTakeFirstOrThrow();
  if (version <= MIGRATIONS.length) return MIGRATIONS.slice(version);
  const message = `${name} has format ${version}, and this version of dbg knows formats up to ${MIGRATIONS.length}.`;
  throw new DbgError("store_too_new", message, {
    hint: "It was left as it is. Upgrade dbg, or set DBG_DIR to another folder.",
  });
}

async function createProposalsAndAudit(db: Kysely<Tables>, engine: Engine): Promise<void> {
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  // The one type that the two engines spell differently: a key that counts up.
  const serial = engine === "sqlite" ? sql`integer primary key autoincrement` : sql`bigserial primary key`;

  await db.schema.createTable("store_format").addColumn("version", "integer", required).execute();
  await db.insertInto("store_format").values({ version: 1 }).execute();

  await db.schema
    .createTable("proposals")
    .addColumn("seq", serial)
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
    .addColumn("seq", serial)
    .addColumn("proposal_id", "text", required)
    .addColumn("entry", "text", required)
    .execute();
  await db.schema.createIndex("audit_by_proposal").on("audit").columns(["proposal_id", "seq"]).execute();
}

async function createLessons(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable("lessons")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("decided_at", "text", (column) => column.notNull())
    .addColumn("record", "text", (column) => column.notNull())
    .execute();
}
