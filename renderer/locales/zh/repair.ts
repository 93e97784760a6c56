import type { Chinese } from '../translation.ts';

export const repair: Chinese['repair'] = {
  stranded: '搁浅',
  count_zero: '没有搁浅的题目。',
  count_other: '{{count}} 道题已搁浅：团队中还能盲标的人数不足。',
  show: '显示搁浅题目',
  askLead: '负责人可在“题目”中处理。',
  why: '团队中还能盲标此题的人数不足。',
  takesInformed: '此题接受知情标注。',
  wouldStrand_other: '这会使 {{count}} 道题搁浅',
  waysOn: '之后负责人可以添加成员、接受知情标注、凭现有标注裁决，或排除题目。',
  anyway: { create: '仍然保存', sendBack: '仍然退回', import: '仍然导入', reveal: '仍然查看' },
  repair: '处理搁浅题目',
  scopes: { all: '全部处理', selected: '处理所选', previewed: '处理此题' },
  title_other: '处理 {{count}} 道搁浅的题目',
  ways: {
    person: { name: '添加成员', cost: '仍是盲标，但每缺一条标注就要多找一个人。', submit: '添加并分配' },
    informed: {
      name: '接受知情标注',
      cost: '由原团队在本机或下一个任务包中标注。发布时会注明，且不计入一致性。',
      submit: '接受知情标注',
    },
    rule: {
      name: '凭现有标注裁决',
      cost: '现有标注一致的题目，凭较少的标注通过。须说明理由，发布时会注明。',
      reason: '理由',
      submit: '通过',
    },
    exclude: {
      name: '排除',
      cost: '题目不会发布，其标注仍留有记录。',
      reason: '理由（选填）',
      submit: '排除',
    },
  },
  noLabels: '没有可供裁决的标注。',
  nameHint: '新的姓名会作为标注员加入团队。要撤销，请在“团队”中重新分配此人的工作。',
  reasonHint: '理由会随数据集发布，请勿提及姓名。',
  theRest: '处理其余题目',
  repaired_other: '已处理 {{count}} 道题',
  undone: '已撤销处理',
  notUndone: '未撤销任何操作。成员的工作请在“团队”中重新分配。',
};
