import type * as english from '../en/importing.ts';

export const importMessages: typeof english.importMessages = {
  'import.notAFile': '{{file}} 不是文件。请选择文件本身，而非所在的文件夹。',
  'import.tooLarge': '{{file}} 超过 {{limit}} MB。请拆分成较小的文件。',
  'import.unknownEncoding': '没有名为“{{encoding}}”的编码。可尝试 utf-8、utf-16le、gb18030 或 windows-1252。',
  'import.wrongEncoding':
    '{{file}} 不是 {{encoding}} 文本。请另存为 UTF-8，或在导入时选择编码：中文版 Excel 的 CSV 选 gbk，“Unicode 文本”选 utf-16le，也可试 windows-1252（命令行用 --encoding NAME）。',
  'import.nulCharacters':
    '{{file}} 含有 NUL 字符，不是 {{encoding}} 文本。若它是 UTF-16，请选择该编码（命令行用 --encoding utf-16le）；否则请删去这些字符。',
  'import.changed': '{{file}} 在读取过程中被修改，未导入任何内容。请重试。',
  'import.notJson': '{{file}} 不是有效的 JSON：{{cause}}',
  'import.notBenchmark': '这不是 SocialOmni 文件：内容应是由各行组成的列表，或在“data”下含有该列表的对象。',
  'import.noRows': '文件中没有数据行。',
  'import.noVideosFolder': '文件夹 {{folder}} 不存在。请选择存放视频的文件夹。',

  'import.badRows': '{{total}} 行中有 {{bad}} 行无法使用，因此一行也没有导入。请改正文件后重试。',
  'import.row': '第 {{row}} 行（{{id}}）',
  'import.rowWithoutId': '第 {{row}} 行',
  'import.moreRows': '另有 {{more}} 行。',

  'import.unknownRow': '既没有“question”（第 1 级），也没有“question_1”（第 2 级）。',
  'import.missingField': '“{{field}}”缺失或为空。',
  'import.notText': '“{{field}}”应为文本。',
  'import.tooLong': '“{{field}}”超过 {{limit}} 个字符。',
  'import.badChoice': '“{{field}}”的值是“{{value}}”，但应为以下之一：{{choices}}。',
  'import.badMetadata': '“metadata”应为对象。',
  'import.badTime': '时间戳“{{value}}”不是时间。请写成秒数，如 17 或 17.5。',
  'import.pauseAtStart': '停顿点在 0 秒，之前没有可播放的内容。',
  'import.sameOptions': '两个选项意思相同。应当一个是 Yes，另一个是 No。',
  'import.noTarget': '“{{question}}”没有指明目标人物。请写成“What should the … say?”。',
  'import.fourOptions': '“options”应是含四个选项的列表。',
  'import.optionOrder': '选项 {{letter}} 被标成了 {{written}}。请按 A、B、C、D 的顺序排列选项。',
  'import.emptyOption': '选项 {{letter}} 只有字母，没有内容。',
  'import.noInterval': '“{{question}}”没有指明时间。请写成“from 0:06 to 0:12”的形式。',
  'import.severalIntervals': '“{{question}}”指明了不止一个时间。请只保留一个。',
  'import.reversedInterval': '“{{question}}”中的区间终点早于起点。',
  'import.duplicateId': '与第 {{first}} 行的 id 相同。',
  'import.idTaken': '项目中已有另一道题使用此 id。请给这道题换一个 id。',
  'import.differentVideo': '项目中已有此题，但所用视频与 {{file}} 不同。',
  'import.castTooLarge': '该视频的人物将超过 {{limit}} 人。请确认“target”和“cast”填的是人物描述。',
  'import.videoOutside': '视频“{{video}}”不在视频文件夹内。请填写该文件夹内的文件。',
};
