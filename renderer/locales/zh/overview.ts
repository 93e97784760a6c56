import type { Chinese } from '../translation.ts';

export const overview: Chinese['overview'] = {
  validated_other: '共 {{count}} 道题，已确认 {{validated}} 道',
  labels_other: '{{count}} 条标注',
  person: '成员',
  labelled: '已标注',
  ruled: '已裁决',
  startAuthoring: '从视频出题',
  waitForLead: '负责人添加题目后，会显示在这里。',
  meanings: {
    labelling: '等待更多标注',
    disputed: '标注不一致，或都与预设答案不符',
    flagged: '有人报告了问题',
    'needs-reference': '都答“是”，参考回答尚待核定',
    stale: '裁决之后标注有变动',
    validated: '可以发布',
    excluded: '经裁决不予采用',
  },
  guide: {
    label: {
      title: '标注',
      text: '每个片段在停顿点结束。判断刚才谁在说话，以及目标人物现在是否应发言。',
      button: '标注（剩 {{n}} 道）',
    },
    adjudicate: {
      title: '裁决',
      text: '三条标注不一致时，裁定答案并选出参考回答。',
      button: '裁决（{{n}} 道待处理）',
    },
    release: {
      title: '发布',
      text: '把已确认的题目导出为数据集，其中的视频不含停顿点之后的任何内容。',
      button: '发布（{{n}} 道就绪）',
    },
    evaluate: { title: '评测', text: '给基线或 OpenAI 兼容服务器上的任意模型打分。', button: '评测' },
    provenance: '演示项目中的对话是生成的，示例标注和裁决均为模型标注。',
  },
};
