import type { Lesson, LessonStore } from "@dbg/proposal";
import type { Kysely } from "kysely";
import { parseRecord } from "./errors.js";
import type { Tables } from "./schema.js";

/** The queries behind a `LessonStore`, in SQL that SQLite and PostgreSQL share. `name` is for messages. */
export function lessonQueries(db: Kysely<Tables>, name: string): LessonStore {
  return {
    async lessons() {
      const query = db.selectFrom("lessons").select("record").orderBy("decided_at", "desc").orderBy("id");
      return (await query.execute()).map(({ record }) => parseRecord<Lesson>(record, name));
    },

    addLessons: (lessons) =>
      db.transaction().execute(async (transaction) => {
        let added = 0;
        for (const lesson of lessons) {
          // An old export must not bring back an acceptance that was rolled back here since.
          const own = transaction.selectFrom("proposals").select("id").where("id", "=", lesson.id);
          if (await own.executeTakeFirst()) continue;
          const { id, ...columns } = rowOf(lesson);
          const { numInsertedOrUpdatedRows } = await transaction
            .insertInto("lessons")
            .values({ id, ...columns })
            .onConflict((conflict) =>
              conflict.column("id").doUpdateSet(columns).where("lessons.decided_at", "<", lesson.decidedAt),
            )
            .executeTakeFirstOrThrow();
          if (numInsertedOrUpdatedRows) added++;
        }
        return added;
      }),
  };
}

/** Sets what one proposal teaches; null for nothing. */
export async function replaceLesson(db: Kysely<Tables>, id: string, lesson: Lesson | null): Promise<void> {
  await db.deleteFrom("lessons").where("id", "=", id).execute();
  if (lesson) await db.insertInto("lessons").values(rowOf(lesson)).execute();
}

function rowOf(lesson: Lesson): Tables["lessons"] {
  return { id: lesson.id, decided_at: lesson.decidedAt, record: JSON.stringify(lesson) };
}
