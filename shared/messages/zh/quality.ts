import type * as english from '../en/quality.ts';

export const qualityMessages: typeof english.qualityMessages = {
  'results.reason.noSharedItems': '还没有题目得到两个人的作答。',
  'results.reason.oneCategory': '所有标注的答案都相同，无法区分真正的一致与偶然的一致。',
  'results.reason.oneItem': '无置信区间：只有一道题得到两个人的作答。',

  'labels.unknownItem': '项目中没有此 id 的题目。',
  'labels.otherKind': '“{{field}}”不适用于 {{kind}} 类型的题目。请清空该单元格，或检查 id。',
  'labels.flagAndAnswer': '同时填了问题标记和“{{field}}”。标记了问题就不再填答案。',
  'labels.continuationWithNo': '答案为“否”，却填了续说内容；只有答“是”才需要续说内容。',
  'labels.repeated': '第 {{first}} 行是 {{name}} 对此题的另一条不同标注。请只保留一条。',
  'labels.badRevision': '“{{value}}”不是修订版号。请填写其编号，或留空。',
  'labels.earlierRevision':
    '此标注针对修订版 {{revision}}，而该题此后经编辑或退回，已是修订版 {{current}}。请删去此行。',
  'labels.tooManyAnnotators': '此文件将新增超过 {{limit}} 位标注员。请确认这一列填的是姓名。',
  'labels.notYours': '此任务包只接受 {{owner}} 的标注，不接受 {{name}} 的标注。',
  'labels.imported': '新增标注 {{added}} 条，替换 {{replaced}} 条，未变 {{unchanged}} 条。',
  'labels.newAnnotators': '新增标注员：{{names}}。',
  'labels.ignoredColumns': '未读取的列：{{names}}。',
  'labels.ignoredNotes': '有 {{notes}} 条备注未保留，因为只有问题标记才带备注。',
  'labels.otherForm':
    '此标注针对的视频、时间窗或提问与该题现在的不同。请删去此行；若确认无误，可清空其“fingerprint”。',
  'labels.label': '{{item}}，标注员：{{annotator}}',
  'labels.moreLabels': '另有 {{more}} 条',
  'labels.replaced': '已替换：',
  'labels.superseded': '以下标注此后已被更正，因此未采用。若要改回，请重新导入并选择还原（--revert）：',
  'labels.informed': '有 {{informed}} 条记为知情标注，不计入一致性。',
};
