import type { Database } from './connection.ts';

export interface ProjectSettings {
  id: string;
  name: string;
  labelsNeeded: number;
  isDemo: boolean;
}

export function insertSettings(db: Database, { id, name, labelsNeeded, isDemo }: ProjectSettings): void {
  db.run(
    'INSERT INTO project (id, name, labels_needed, is_demo) VALUES (?, ?, ?, ?)',
    id,
    name,
    labelsNeeded,
    Number(isDemo),
  );
}

export function readSettings(db: Database): ProjectSettings {
  const row = db.get<ProjectSettings>(
    'SELECT id, name, labels_needed AS labelsNeeded, is_demo AS isDemo FROM project',
  );
  if (!row) throw new Error('The project has no settings');
  return { ...row, isDemo: Boolean(row.isDemo) };
}

export function updateLabelsNeeded(db: Database, labelsNeeded: number): void {
  db.run('UPDATE project SET labels_needed = ?', labelsNeeded);
}
