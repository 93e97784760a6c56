import type * as english from '../en/transcripts.ts';

export const transcriptMessages: typeof english.transcriptMessages = {
  'transcript.unknownFormat':
    '无法读取 {{file}} 这类转写文本。请选择 .srt、.vtt、.ass、.ssa、.eaf、.TextGrid、.rttm 文件，或 Whisper、FunASR 的 .json 文件。',
  'transcript.tooLarge': '{{file}} 超过了转写文本的上限 {{limit}} MB。请确认没有选错文件。',
  'transcript.empty': '{{file}} 中没有带时间的话语。请确认没有选错文件。',
  'transcript.afterVideo':
    '{{file}} 中的话语都在视频结束（{{seconds}} 秒）之后。请确认它属于此视频，且时间从 0 算起。',
  'transcript.partlyAfterVideo':
    '有 {{cues}} 条字幕在视频结束（{{seconds}} 秒）之后才开始。请确认转写文本属于此视频。',
  'transcript.wrongEncoding':
    '{{file}} 不是 {{encoding}} 文本。请选择它的编码，如中文的 gbk、big5，或 windows-1252（命令行中用 --encoding NAME）。',
  'transcript.garbled': '有 {{lines}} 行含有不属于 {{encoding}} 的字符，显示为 �。请改正，或另选编码。',
  'transcript.inFile': '在 {{file}} 中：',
  'transcript.flawed': '已修补或略去 {{flaws}} 处错误。',
  'transcript.more': '另有 {{more}} 处。',

  'transcript.badTiming':
    '第 {{line}} 行：“{{value}}”不是起止时间，已略去这条字幕。请写成 00:01:02.500 --> 00:01:04.000。',
  'transcript.badDialogue': '第 {{line}} 行：“{{value}}”缺少起止时间或其他字段，已略去。',
  'transcript.reversedCue': '第 {{line}} 行：“{{value}}”的结束时间早于开始时间，已把结束时间后移。',
  'transcript.joinedCue': '第 {{line}} 行：字幕“{{value}}”之前没有空行，已按有空行读取。',
  'transcript.untimedText': '第 {{line}} 行：从“{{value}}”起的文字没有时间，已略去。',

  'transcript.namesJoined': '以下名字已视为同一人：{{names}}。',
  'transcript.unnamedChanges': '有 {{changes}} 处标明了换人但没有名字，这些字幕没有说话人。',
  'transcript.soundsLeftOut': '已从 {{cues}} 条字幕中略去声响或音乐。',
  'transcript.creditsLeftOut': '已略去以下署名：{{credits}}。',
  'transcript.languageRead':
    '此文件似乎是双语的，已按“{{language}}”读取。如果这不是视频中所说的语言，请另选：{{others}}。',
  'transcript.oneLanguage': '未发现第二种语言，已读取整个文件。',
  'transcript.unknownLanguage': '{{file}} 中没有语言“{{language}}”。请从以下各项中选择：{{languages}}。',

  'transcript.badTurn':
    '第 {{line}} 行：“{{value}}”不是说话人时段，已略去。请依次写 SPEAKER、录音名、声道、起点和时长（秒）、<NA> <NA> 以及说话人。',
  'transcript.severalRecordings':
    '{{file}} 含有多段录音（{{names}}），且都不与视频同名。请只保留此视频的部分。',

  'transcript.notWhisper':
    '{{file}} 不是 Whisper 或 FunASR 的 JSON：“segments”“transcription”“chunks”或“sentence_info”下应有一个列表。',
  'transcript.badSegment': '第 {{number}} 段：缺少文本、开始或结束时间，已略去。',
  'transcript.reversedSegment': '第 {{number}} 段：没有晚于开始的结束时间，已补上。',
  'transcript.unmatchedTimes':
    '文件中的时间与词语对不上，已作为一条字幕读取。请用 sentence_timestamp=True 重新运行 FunASR。',

  'transcript.notXml': '{{file}} 不是有效的 XML：{{cause}}',
  'transcript.notElan': '{{file}} 不是以毫秒计时的 ELAN 文件。请在 ELAN 中重新保存。',
  'transcript.notTextGrid': '{{file}} 不是文本形式的 TextGrid。请在 Praat 中选择“Save as text file”。',
  'transcript.severalOrigins':
    '{{file}} 关联了多个偏移量不同的媒体文件，且都不与视频同名。请在 ELAN 中关联此视频后重新保存。',
  'transcript.badAnnotation': '层“{{tier}}”：注释“{{value}}”没有可用的起止时间，已略去。',
  'transcript.reversedAnnotation': '层“{{tier}}”：注释“{{value}}”的结束时间早于开始时间，已把结束时间后移。',
  'transcript.tiersRead': '已从以下各层读取话语：{{tiers}}。',
  'transcript.tiersLeftOut': '未读取：{{tiers}}。',
  'transcript.noTiers': '此文件没有可选的层，已全部读取。',
  'transcript.unknownTier': '{{file}} 中没有层“{{tier}}”。请从以下各层中选择：{{tiers}}。',
  'transcript.noSpeechTier':
    '{{file}} 中似乎没有哪一层是话语。如果有，请指定（命令行中用 --tiers NAME）：{{tiers}}。',
};
