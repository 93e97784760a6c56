import type * as english from '../en/cues.ts';

export const cueMessages: typeof english.cueMessages = {
  'cue.gone': '这条字幕已被删除或替换。请在转写文本中重新选择。',
  'cue.changed': '这条字幕刚被改成了“{{text}}”。请核对后再修改。',
  'cue.splitAtEdge': '请把光标放在这条字幕的两个词之间，再拆分。',
  'cue.isLast': '这是最后一条字幕，后面没有可以合并的字幕。',
  'cue.reversed': '字幕的结束时间必须晚于开始时间。请先移动它的另一端。',
  'cue.afterVideo': '字幕必须在视频结束之前开始。',
  'cue.shiftedOut': '这会把整条字幕移到视频开始之前。请减小平移量，或先删除开头的几条字幕。',
  'cue.unknownVoice': '已经没有哪条字幕的说话人是“{{voice}}”。请另选一个。',
  'cue.hasEdits':
    '现有的转写文本已在这里修改过（{{edits}} 处），此文件会替换它。你可以先导出，替换之后也可以撤销。',
  'cue.exportFormat': '请让 {{file}} 的文件名以 .vtt、.srt 或 .rttm 结尾。',
  'cue.noWords': '此视频没有可导出的文字。请先添加转写文本，或手动添加几条字幕。',
  'cue.noSpeakers': 'RTTM 只记录谁在何时说话，而目前没有任何字幕标了说话人。请先指定说话人。',
  'output.not.timedText': '{{file}} 已存在，且不是字幕或说话人时段文件，因此未被改动。请换一个文件名。',
};
