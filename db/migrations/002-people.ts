// Format 1 could hold one person several times: under spellings that look alike, or after a restore.
import type Sqlite from 'better-sqlite3';

interface StoredPerson {
  id: string;
  name: string;
  roles: string;
}

/** `nameKey` as format 2 began with it. A merge after a restore added the start of the id to a name. */
const keyOf = ({ id, name }: StoredPerson): string =>
  name
    .replace(` (${id.slice(0, 8)})`, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu, '')
    .trim();

const REFERENCES_TO_PEOPLE = `SELECT t.name AS "table", k."from" AS "column"
  FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k."table" = 'people'`;

/** Two labels of theirs on one item become a fork. Call it while the append-only tables can be updated. */
export function joinNamesakes(sqlite: Sqlite.Database): void {
  const people = sqlite.prepare<[], StoredPerson>('SELECT id, name, roles FROM people ORDER BY rowid').all();
  const references = sqlite.prepare<[], { table: string; column: string }>(REFERENCES_TO_PEOPLE).all();
  for (const [kept, ...others] of Map.groupBy(people, keyOf).values()) {
    if (!kept || others.length === 0) continue;
    const roles = ['lead', 'annotator', 'adjudicator'].filter((role) =>
      [kept, ...others].some((person) => person.roles.includes(`"${role}"`)),
    );
    sqlite.prepare('UPDATE people SET roles = ? WHERE id = ?').run(JSON.stringify(roles), kept.id);
    for (const { id } of others) {
      for (const { table, column } of references) {
        sqlite.prepare(`UPDATE OR IGNORE ${table} SET ${column} = ? WHERE ${column} = ?`).run(kept.id, id);
        sqlite.prepare(`DELETE FROM ${table} WHERE ${column} = ?`).run(id);
      }
      sqlite.prepare('DELETE FROM people WHERE id = ?').run(id);
      sqlite.prepare('INSERT INTO person_aliases (id, person_id) VALUES (?, ?)').run(id, kept.id);
    }
  }
}
