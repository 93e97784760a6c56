import type * as english from '../en/drafting.ts';

export const draftingMessages: typeof english.draftingMessages = {
  'plan.languagesOverfull': '各语言的占比合计为 {{percent}}%。请调低到 100% 以内。',
  'plan.peopleOverfull': '各人数的占比合计为 {{percent}}%。请调低到 100% 以内。',
  'drafts.noVideos': '没有可用来生成草稿的视频。请添加视频，或取消某个视频的“已完成”标记。',
  'drafts.untranscribed':
    '已略过 {{count}} 个缺少文字或说话人的视频：{{names}}。请先听写，或附上标明说话人的转写文本。',
  'drafts.unread': '已略过 {{count}} 个无法读取的视频。请处理后重新生成草稿。',
  'drafts.enough': '题目和待审阅的草稿已达到所需数量。请审阅草稿，或提高数量。',
  'drafts.seenPast':
    '有 {{count}} 条新草稿所在的时刻，仍能盲标的标注员已不够。视频中没有更合适的时刻。请添加视频或人员，或对这些题目接受知情标注。',
  'drafts.doneLeftOut': '已设为完成的视频未参与（{{count}} 个）。取消完成标记后即可从中生成草稿。',
  'drafts.noMore': '这些视频中已没有适合出题的时刻。请添加视频，或手动出题。',
  'drafts.fewer.turn':
    '话轮题草稿需要 {{wanted}} 道，新增了 {{made}} 道。视频中已没有既明确、又能让“是”与“否”条件相当的时刻。请添加视频，或手动出题。',
  'drafts.fewer.who':
    '说话人题草稿需要 {{wanted}} 道，新增了 {{made}} 道。视频中已没有既清楚、又配得上合适干扰项的句子。请添加视频，或手动出题。',
  'drafts.capped':
    '还缺 {{missing}} 道草稿。{{count}} 个视频已达到计划的上限（每个 {{cap}} 道）。负责人可以提高上限，或添加视频。',
  'drafts.emptyPlan': '计划中还没有题数。请填写话轮题或说话人题的数量，或删除计划。',
  'drafts.outdated': '这道草稿生成后，转写文本已有改动。请重新生成草稿。',
  'drafts.undescribed': '模型无法知道 {{voices}} 指的是谁。请先描述其外貌，再采纳草稿。',
  'drafts.acceptedAlready': '这道草稿已被采纳为题目 {{id}}。请改为编辑或撤下该题目。',
  'drafts.rejectedAlready': '这道草稿已被弃用。弃用者可以撤销，你也可以手动出这道题。',
};
