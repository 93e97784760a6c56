import { isObject } from '../benchmark/fields.ts';
import type { ReleaseComparison, FieldChange } from '../commands/release.ts';

/** A field inside another is named by both, as in `window.start`. */
function fieldsOf(item: object): Map<string, unknown> {
  return new Map(
    Object.entries(item).flatMap(([field, value]): [string, unknown][] =>
      isObject(value)
        ? Object.entries(value).map(([key, inner]) => [`${field}.${key}`, inner])
        : [[field, value]],
    ),
  );
}

/** A field that one side lacks is null there. */
export function changedFields(before: object, after: object): FieldChange[] {
  const [old, fresh] = [fieldsOf(before), fieldsOf(after)];
  return [...new Set([...old.keys(), ...fresh.keys()])]
    .map((field) => ({ field, before: old.get(field) ?? null, after: fresh.get(field) ?? null }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

export function describeComparison({
  versions,
  added,
  removed,
  changed,
  unchanged,
  otherFiles,
}: ReleaseComparison): string {
  return [
    `From version ${versions.before} to ${versions.after}. Added: ${added.length}. Removed: ${removed.length}. Changed: ${changed.length}. Unchanged: ${unchanged}.`,
    ...added.map((id) => `+ ${id}`),
    ...removed.map((id) => `- ${id}`),
    ...changed.flatMap(({ id, fields }) => [
      `~ ${id}`,
      ...fields.map(
        ({ field, before, after }) => `    ${field}: ${JSON.stringify(before)} -> ${JSON.stringify(after)}`,
      ),
    ]),
    ...otherFiles.map((file) => `${file} differs.`),
  ].join('\n');
}
