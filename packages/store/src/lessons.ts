import type { Lesson, LessonStore } from "@dbg/proposal";
import type { Database, Db } from "./database.js";
import { parseRecord } from "./errors.js";
import type { Tables } from "./schema.js";

/** The queries behind one project's `LessonStore`. */
export function lessonQueries({ db, name }: Database, scope: string): LessonStore {
  return {
    async lessons() {
      const query = db.selectFrom("lessons").select("record").where("scope", "=", scope);
      return (await query.orderBy("decided_at", "desc").orderBy("id").execute()).map(({ record }) =>
        parseRecord<Lesson>(record, name),
      );
    },

    addLessons: (lessons) =>
      db.transaction().execute(async (transaction) => {
        let added = 0;
        for (const lesson of lessons) {
          // An old export must not bring back an acceptance that was rolled back here since.
          const own = transaction.selectFrom("proposals").select("id").where("id", "=", lesson.id);
          if (await own.executeTakeFirst()) continue;
          const { id, ...columns } = rowOf(scope, lesson);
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
export async function replaceLesson(db: Db, scope: string, id: string, lesson: Lesson | null): Promise<void> {
  await db.deleteFrom("lessons").where("id", "=", id).execute();
  if (lesson) await db.insertInto("lessons").values(rowOf(scope, lesson)).execute();
}

function rowOf(scope: string, lesson: Lesson): Tables["lessons"] {
  return { id: lesson.id, scope, decided_at: lesson.decidedAt, record: JSON.stringify(lesson) };
}
