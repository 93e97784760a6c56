// The columns of each kind of table, and the other headings that they go by.

export interface TableShape<Column extends string = string> {
  /** A column's own name comes first, and then these in their order. */
  headings: Record<Column, readonly string[]>;
  /** The header is the first row that has all of these. */
  required: readonly Column[];
  times: readonly Column[];
  /** The columns of free text, which decides what counts as a missing value there. The others hold times and choices. */
  texts: Partial<Record<Column, 'name' | 'person' | 'words'>>;
  maxRows: number;
}

/** The benchmark's sheets have no other name for an item or for its video. */
export const VIDEO_ID = 'video_id';
export const MAX_ITEM_ROWS = 200_000;

const ITEM_HEADINGS = {
  id: ['item', 'item_id', '编号', '条目', '题号', VIDEO_ID, '序号'],
  video: ['video_file', 'video_path', '视频', '视频文件', '文件名', VIDEO_ID],
  pause: ['pause_time', 'question_time', 'timestamp', '暂停', '暂停时间', '停顿', '停顿时间', '提问时间'],
  start: ['start_time', '开始', '开始时间', '起始时间'],
  target: ['目标', '目标人物'],
  cast: ['人物', '角色', '人物列表'],
  intervene: ['是否发言', '是否插话', '是否介入'],
  reference: ['current_ASR', '参考', '参考回答', '参考答案'],
  context: ['上下文', '前文'],
  question: ['问题'],
  interval_start: ['区间开始', '区间起点'],
  option_a: ['A', '选项A'],
  option_b: ['B', '选项B'],
  option_c: ['C', '选项C'],
  option_d: ['D', '选项D'],
  answer: ['correct_answer', '正确答案', '答案'],
  question_2: ['quesetion_2'],
  asr: ['full_asr', 'asr_content', 'transcript', '转写'],
};
export type ItemColumn = keyof typeof ITEM_HEADINGS;

export const ITEM_TABLE: TableShape<ItemColumn> = {
  headings: ITEM_HEADINGS,
  required: ['id', 'pause'],
  times: ['pause', 'start', 'interval_start'],
  texts: {
    id: 'name',
    video: 'name',
    target: 'person',
    cast: 'person',
    reference: 'words',
    context: 'words',
    question: 'words',
    option_a: 'words',
    option_b: 'words',
    option_c: 'words',
    option_d: 'words',
    question_2: 'words',
    asr: 'words',
  },
  maxRows: MAX_ITEM_ROWS,
};

const LABEL_HEADINGS = {
  item: ['item_id', '条目', '题号', 'id', '编号', VIDEO_ID],
  annotator: ['标注员', '标注者', '标注人'],
  speaker: ['说话人', '发言人'],
  intervene: ['是否发言', '是否插话', '是否介入'],
  continuation: ['续写', '接话', '发言内容'],
  answer: ['答案'],
  visibility: ['可见性'],
  flag: ['标记'],
  note: ['备注'],
  revision: [],
  informed: [],
  fingerprint: [],
};
export type LabelColumn = keyof typeof LABEL_HEADINGS;

export const LABEL_TABLE: TableShape<LabelColumn> = {
  headings: LABEL_HEADINGS,
  required: ['item', 'annotator'],
  times: [],
  texts: { item: 'name', annotator: 'name', speaker: 'person', continuation: 'words', note: 'words' },
  maxRows: 500_000,
};

export const TABLE_SHAPES = { items: ITEM_TABLE, labels: LABEL_TABLE };
export type TableKind = keyof typeof TABLE_SHAPES;

export const columnsOf = <Column extends string>({ headings }: TableShape<Column>): Column[] =>
  Object.keys(headings) as Column[];
