import { Problem } from '../../../shared/problem.ts';
import { readTextFile } from './read-text.ts';

export async function readJsonFile(file: string, encoding?: string): Promise<unknown> {
  const text = await readTextFile(file, encoding);
  try {
    return JSON.parse(text);
  } catch (error) {
    // The cause quotes the file, line breaks included.
    throw new Problem('import.notJson', { file, cause: (error as SyntaxError).message.replace(/\s+/g, ' ') });
  }
}
