import type * as english from '../en/sources.ts';

export const sourceMessages: typeof english.sourceMessages = {
  'sources.unknown': '该视频已不在项目中。请返回视频列表。',
  'sources.changed': '视频 {{file}} 在添加之后有改动。请放回原文件，或重新关联。',
  'sources.duplicate': '{{file}} 已在项目中，名为 {{name}}。',
  'sources.notAttached': '{{file}} 位于某个视频旁边，但未能附加。',
  'sources.attachedWithNotes': '已附加 {{file}}。',
  'sources.passedOver': '未附加 {{file}}，因为优先选用了 {{chosen}}。要改用它，请把它附加到对应的视频上。',
  'sources.unusedTranscript': '{{file}} 位于某个视频旁边，但未附加。要使用它，请把它附加到对应的视频上。',
  'sources.keptTranscript': '未附加 {{file}}，因为对应的视频已有转写文本或说话人时段。',
  'sources.unmatchedTranscript':
    '{{file}} 可能是转写文本，但与已添加的视频都不完全同名。要使用它，请把它附加到对应的视频上。',
  'sources.unreadableTranscript': '{{file}} 可能是转写文本，但无法读取这类文件。请另存为 SRT 或 WebVTT。',
  'sources.strayTranscript': '{{file}} 不是视频。要用作转写文本，请把它附加到对应的视频上。',
  'sources.noVideos': '{{folder}} 及其子文件夹中没有视频。',
};
