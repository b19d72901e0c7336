-- A dump of a store in format 2, with one imported lesson. Never edit it: every later version must open it.
PRAGMA journal_mode = WAL;
BEGIN TRANSACTION;
CREATE TABLE "audit" ("seq" integer primary key autoincrement, "proposal_id" text not null, "entry" text not null);
CREATE TABLE "lessons" ("id" text not null primary key, "decided_at" text not null, "record" text not null);
INSERT INTO "lessons" VALUES('7f3ak2mq','2025-01-01T00:00:00.000Z','{"id":"7f3ak2mq","verdict":"accepted","decidedAt":"2025-01-01T00:00:00.000Z","pattern":{"language":"javascript","unit":"expression","before":"_1.sort()","after":"_1.sort((a, b) => a - b)","variables":[],"context":{"form":null,"levels":0,"words":null,"home":null}},"digest":"00ff","family":"idiom","strategy":"direct","context":{"errorType":"AssertionError","causeClass":"logic","depth":0},"attempts":[{"proposer":"search","strategy":"direct","outcome":"passed","durationMs":900}]}');
CREATE TABLE "proposals" ("seq" integer primary key autoincrement, "id" text not null unique, "project" text not null, "fingerprint" text not null, "status" text not null, "created_at" text not null, "record" text not null, "journal" text not null);
CREATE TABLE "store_format" ("version" integer not null);
INSERT INTO "store_format" VALUES(2);
CREATE INDEX "proposals_by_age" on "proposals" ("created_at", "seq");
CREATE INDEX "proposals_by_status" on "proposals" ("status", "created_at", "seq");
CREATE INDEX "audit_by_proposal" on "audit" ("proposal_id", "seq");
DELETE FROM "sqlite_sequence";
COMMIT;
