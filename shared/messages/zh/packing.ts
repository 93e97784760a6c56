import type * as english from '../en/packing.ts';

export const packingMessages: typeof english.packingMessages = {
  'pack.badName': '请为标注员填写 1 到 80 个字符的姓名。',
  'pack.repeats':
    '{{name}} 没有新的题目，这个任务包只是重复先前的任务包。请仅在先前的任务包丢失时发送：两个任务包里都标注过的题目，须由你二选一后才会计入。',
  'pack.unsavedCorrection':
    '你对 {{id}} 的更正尚未保存，回传文件中仍是原来的标注。请先到“标注”页保存或放弃更正，再保存回传文件。',
  'pack.nothingToLabel': '{{name}} 已没有待标注的题目，未生成任务包。',
  'pack.missingVideos': '有视频缺失（{{missing}}），未生成任务包。请先重新关联。',
  'pack.changedMeanwhile': '生成任务包期间，{{name}} 的题目有改动。未分发任何内容，请重新生成。',
  'pack.wouldOverwrite': '{{file}} 已存在，且不是 .{{extension}} 文件。请换一个文件名。',
  'pack.unreadable': '{{file}} 不是完整的任务包。请让负责人重新发送。',
  'pack.prefixGone':
    '题目“{{id}}”的片段已从任务包的文件夹中删除。重新打开任务包文件即可找回，你的标注不受影响。',
  'pack.notAPack': '此项目不是从任务包打开的，没有可回传的内容。',
  'pack.leadOnly': '这是一位标注员的任务包，只能标注和回传。其余工作由负责人在原项目中完成。',
};
