// Converts between a label and a row of a table.
import { describeCastMember, LETTERS, type CastMember, type ItemKind } from '../../../shared/items.ts';
import {
  FLAG_REASONS,
  MAX_TEXT_LENGTH,
  VISIBILITIES,
  type Judgement,
  type Speaker,
} from '../../../shared/labels.ts';
import { Problem } from '../../../shared/problem.ts';
import { choiceIn, textIn, yesOrNoIn } from '../../../shared/tables/cells.ts';
import { columnsOf, LABEL_TABLE, type LabelColumn } from '../../../shared/tables/shapes.ts';
import { wordKey, yesOrNo } from '../../../shared/tables/words.ts';

const ANSWER_COLUMNS = {
  turn: ['speaker', 'intervene', 'continuation'],
  who: ['answer', 'visibility'],
} as const;
export const LABEL_COLUMNS = columnsOf(LABEL_TABLE);
export type LabelCells = Record<LabelColumn, string>;

const NOBODY = /^(?:nobody|无人|没有人)$/;
/** Sets a description apart from the word "nobody". */
const SOMEONE_ELSE = /^someone else[:：]\s*(?=\S)/i;

/** A description of someone in the cast becomes that member when the label is recorded. */
function speakerIn(cells: LabelCells): Speaker | null {
  const description = textIn(cells, 'speaker', MAX_TEXT_LENGTH);
  if (!description) return null;
  if (NOBODY.test(wordKey(description))) return { kind: 'nobody' };
  return { kind: 'other', description: description.replace(SOMEONE_ELSE, '') };
}

function turnIn(cells: LabelCells): Judgement {
  const intervene = yesOrNoIn(cells, 'intervene');
  if (!intervene && cells.continuation) throw new Problem('labels.continuationWithNo');
  return {
    kind: 'turn',
    speaker: speakerIn(cells),
    intervene,
    continuation: textIn(cells, 'continuation', MAX_TEXT_LENGTH),
  };
}

export function judgementIn(cells: LabelCells, kind: ItemKind): Judgement {
  const filled = (of: ItemKind): LabelColumn | undefined =>
    ANSWER_COLUMNS[of].find((column) => cells[column]);
  const foreign = filled(kind === 'turn' ? 'who' : 'turn');
  if (foreign) throw new Problem('labels.otherKind', { field: foreign, kind });
  if (cells.flag && yesOrNo(cells.flag) !== false) {
    const field = filled(kind);
    if (field) throw new Problem('labels.flagAndAnswer', { field });
    return {
      kind: 'flag',
      reason: choiceIn(cells, 'flag', FLAG_REASONS),
      note: textIn(cells, 'note', MAX_TEXT_LENGTH),
    };
  }
  if (kind === 'turn') return turnIn(cells);
  const answer = choiceIn(cells, 'answer', LETTERS);
  return { kind, answer, visibility: cells.visibility ? choiceIn(cells, 'visibility', VISIBILITIES) : null };
}

function speakerCell(speaker: Speaker, cast: CastMember[]): string {
  if (speaker.kind === 'nobody') return 'nobody';
  const description = speaker.kind === 'cast' ? describeCastMember(cast, speaker.id) : speaker.description;
  const isAmbiguous = NOBODY.test(wordKey(description)) || SOMEONE_ELSE.test(description);
  return isAmbiguous ? `someone else: ${description}` : description;
}

export function cellsOf(said: Judgement, cast: CastMember[]): Partial<LabelCells> {
  if (said.kind === 'flag') return { flag: said.reason, note: said.note };
  if (said.kind === 'who') return { answer: said.answer, visibility: said.visibility ?? '' };
  return {
    speaker: said.speaker ? speakerCell(said.speaker, cast) : '',
    intervene: said.intervene ? 'yes' : 'no',
    continuation: said.continuation,
  };
}
