// The hidden folder in which a release is put together. No reader accepts what is in it.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { Problem } from '../../../shared/problem.ts';

export const newUnfinishedName = (): string => `.release-${randomUUID()}.partial`;
export const isUnfinishedName = (name: string): boolean => /^\.release-[\da-f-]{36}\.partial$/.test(name);

export function refuseUnfinished(place: string): void {
  if (path.resolve(place).split(path.sep).some(isUnfinishedName))
    throw new Problem('release.unfinished', { place });
}
