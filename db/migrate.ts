import type { Database } from './connection.ts';
import { APPLICATION_ID, formatOf } from './inspection.ts';
import type { Migration } from './migrations/index.ts';

/** Brings a database to the latest format in one transaction, so a failure or a kill leaves it as it was. */
export function migrate(db: Database, migrations: readonly Migration[]): void {
  const { sqlite } = db;
  // A step may rebuild a table that others refer to, so references are checked once, at the end.
  sqlite.pragma('foreign_keys = OFF');
  try {
    db.write(() => {
      for (const migration of migrations.slice(formatOf(sqlite))) migration(sqlite);
      const [broken] = sqlite.pragma('foreign_key_check') as { table: string; parent: string }[];
      if (broken) throw new Error(`A row of ${broken.table} refers to a missing row of ${broken.parent}`);
      sqlite.pragma(`user_version = ${migrations.length}`);
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    });
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
