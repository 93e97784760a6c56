import type { Chinese } from '../translation.ts';

export const merge: Chinese['merge'] = {
  send: '发出任务包',
  takeIn: '接收回传文件',
  file: '回传文件',
  fileHint: '一个 .tpreturn 文件，或存放这类文件的文件夹路径。',
  preview: '预览',
  apply_zero: '合并（没有新标注）',
  apply_other: '合并 {{count}} 条标注',
  merged_zero: '这些标注都已在项目中。',
  merged_other: '已合并 {{count}} 条标注，合并前已备份。',
  receipts: '回执',
  when: '合并时间',
  from: '来自',
  added: '新增',
  known: '已有',
  notes: {
    outdated: '针对旧修订版，已保留但不计入：',
    forked: '与此人的其他标注有分歧：',
    unplaced: '项目中找不到打包时的这些题目，因此未接收。请保留文件，待题目恢复后重新合并：',
    informed: '此人可能看过停顿点之后的内容，因此记为知情标注，不计入一致性：',
    mismatched:
      '标注时的视频、时间窗或问句与这些编号现在的不同，因此未接收。请保留文件，若原题恢复可重新合并：',
    unverified:
      '没有记录表明这个旧版任务包显示过什么，因此未接收。若确是同样的题目，请对方用“turnpoint labels export”导出标注，再在“质量”中导入：',
    stale: '裁决因此过期：',
  },
  forks: '分歧记录',
  forksHint: '这些人在两处标注了同一道题。所有标注都已保留，在你选定之前均不计入。',
  whichCounts: '{{name}} 对 {{id}} 的标注以哪一条为准？',
  choose: '以此为准',
  inForce: '有效',
  settled: '已选定',
};
