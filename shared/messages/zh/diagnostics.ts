import type * as english from '../en/diagnostics.ts';

export const diagnosticsMessages: typeof english.diagnosticsMessages = {
  'results.title.summary': '简要结论',
  'results.caption.summary':
    '每句话都由数据得出，且仅在 95% 置信区间支持时才出现。没有提到的，既不能肯定也不能否定。',
  'results.title.yardsticks': '参照线',
  'results.caption.yardsticks': '排行榜中每一组下方的参照线。',
  'results.title.votes': '与投票对照',
  'results.caption.votes':
    '模型的答案与一道题的某张盲标投票相同的比例，对照两张投票彼此相同的比例；其后是模型在投票一致和有分歧的题目上的准确率。附 95% 置信区间。',
  'results.title.controls': '对照实验',
  'results.caption.controls':
    '每个对照都与正式评测逐题配对，不参与排名。“同样好”要求损失的整个 95% 置信区间低于 {{margin}} 分，仅仅没有发现差异是不够的。',
  'results.title.auroc': '不设阈值的 When',
  'results.caption.auroc':
    'AUROC 是“是”题得到的概率高于“否”题的可能性，50 相当于随机猜测，即图中虚线。曲线遍历所有阈值，圆点是模型自己的回答，附 95% 置信区间。',
  'results.title.lead-up': '提前提问',
  'results.caption.lead-up':
    '在停顿点之前再次提问 When。这些时刻没有人标注过：题目按停顿点处的正确答案分为“是”题和“否”题，提前答“是”不一定就是错的。抢话指别人仍在说话时答“是”。附 95% 置信区间。',
  'results.title.lacking': '缺少数据的诊断',
  'results.caption.lacking': '六项指标不依赖其中任何一项。',

  'results.column.yardstick': '参照线',
  'results.column.findings': '结论',
  'results.column.votes': '投票',
  'results.column.withVotes': '与投票一致',
  'results.column.betweenVotes': '投票之间一致',
  'results.column.gap': '差值',
  'results.column.unanimous': '一致的题目',
  'results.column.contested': '有分歧的题目',
  'results.column.contestedItems': '有分歧的题目数',
  'results.column.control': '对照',
  'results.column.verdict': '解读',
  'results.column.interruptedShare': '误打断（%）',
  'results.column.missedShare': '漏接话（%）',
  'results.column.moment': '时刻',
  'results.column.yesOnYes': '“是”题中答“是”',
  'results.column.yesOnNo': '“否”题中答“是”',
  'results.column.duringSpeech': '别人正在说话',
  'results.column.cutIns': '抢话',
  'results.column.diagnostic': '诊断',
  'results.column.remedy': '如何获得',

  'diagnostics.answer.YES': '“是”',
  'diagnostics.answer.NO': '“否”',
  'diagnostics.atPause': '停顿点',
  'diagnostics.before': '提前 {{seconds}} 秒',
  'diagnostics.missedWithin': '误打断 {{budget}}% 时的漏接话',
  'diagnostics.voters.people': '人工投票',
  'diagnostics.voters.models': '全部或部分为模型标注的投票',
  'diagnostics.line.people': '人与人之间',
  'diagnostics.line.models': '模型标注的投票之间',
  'diagnostics.line.majority': '多数类（{{answers}}）',
  'diagnostics.line.shortcut': '审查找到的最佳捷径',
  'diagnostics.note.betweenVotes':
    '同一道题的两张投票相同的比例，并非准确率。各模型可与之比较的数值见诊断中的“与投票对照”。',
  'diagnostics.note.shortcut': '无需观看视频的最佳规则，按整个发布版本计算。{{rules}}。',
  'diagnostics.note.leftOut': '已略去没有概率的题目：{{items}} 道。',
  'diagnostics.rule.field': '字段“{{field}}”',
  'diagnostics.rule.pause': '停顿点的时间',
  'diagnostics.rule.target': '目标人物的措辞',
  'diagnostics.rule.longest': '最长的选项',
  'diagnostics.rule.shortest': '最短的选项',
  'diagnostics.rule.silence': '停顿点之前的静默',
  'diagnostics.rule.talksMost': '说话最多的人',
  'diagnostics.rule.talksLeast': '说话最少的人',
  'diagnostics.rule.letter': '始终选同一个字母',

  'diagnostics.control.no-media': '{{task}}，不给片段 · A：有片段时的准确率 · B：没有片段时的准确率',
  'diagnostics.control.shuffled-options':
    '{{task}}，打乱选项且原选项换了位置 · A：仍选原选项 · B：仍选原字母',
  'diagnostics.control.other-target': '{{task}}，改问另一个人 · A：答“是”后仍答“是” · B：答“否”后仍答“否”',
  'diagnostics.verdict.noClipNeeded': '没有片段也同样好',
  'diagnostics.verdict.followsLetter': '跟着字母走',
  'diagnostics.verdict.ignoresTarget': '无视目标人物',
  'diagnostics.verdict.needsClip': '有片段时更好',
  'diagnostics.verdict.followsOption': '跟着选项走',
  'diagnostics.verdict.changesWithTarget': '随目标人物而变',
  'diagnostics.verdict.uniform': '回答过于单一，无法判断',
  'diagnostics.verdict.unclear': '不确定性太大，无法判断',
  'diagnostics.marked': '已标记：{{reading}}',
  'diagnostics.mark.noClipNeeded': '对照实验：没有片段时得分同样好。',
  'diagnostics.mark.followsLetter': '对照实验：它跟着字母而不是选项走。',
  'diagnostics.mark.ignoresTarget': '对照实验：它的回答无视目标人物。',

  'diagnostics.notItsControl':
    '{{control}} 不是 {{run}} 的对照。对照必须用 --control 生成，且模型、设置和题目与不带该选项的评测记录相同。',
  'diagnostics.isControl': '这是 {{control}} 对照，其数值不是模型的得分。',
  'diagnostics.noFinding': '现有数据还不足以得出明确结论。',
  'diagnostics.finding.noClipNeeded':
    '在 {{task}} 上，它没有片段（{{second}}%）与有片段（{{first}}%）同样好，即使有损失也不到 {{margin}} 分。',
  'diagnostics.finding.followsLetter':
    '打乱选项后，它仍选原字母（{{second}}%）多于仍选原选项（{{first}}%）。',
  'diagnostics.finding.ignoresTarget':
    '它无视目标人物：改问另一个人时，{{first}}% 的“是”和 {{second}}% 的“否”保持不变。',
  'diagnostics.finding.shy':
    '它并非分辨不出，而是过于保守：排序良好（AUROC {{auroc}}），却漏掉了 {{missed}}% 该接的话。',
  'diagnostics.finding.eager':
    '它并非分辨不出，而是过于急切：排序良好（AUROC {{auroc}}），却在 {{interrupted}}% 的“否”题上打断。',
  'diagnostics.finding.cannotRank':
    '它给出的概率在把“是”题排在“否”题之前这一点上，比随机猜测好不了多少，甚至更差（AUROC {{auroc}}）。',
  'diagnostics.finding.early':
    '它答得偏早：在停顿点前 {{seconds}} 秒（该时刻没有人标注过），它已在 {{share}}% 的“是”题上答“是”。',
  'diagnostics.finding.cutsIn': '在别人仍在说话的 {{moments}} 个时刻中，它抢话 {{cutIns}} 次。',
  'diagnostics.finding.oneAnswer':
    '在 {{task}} 上，它对 {{given}}% 的题目都答 {{answer}}，而该答案只对 {{due}}% 的题目正确。',
  'diagnostics.finding.belowMajority':
    '在 {{task}} 上，它（{{accuracy}}%）不如始终答 {{answer}}（{{baseline}}%）。',
  'diagnostics.finding.aboveMajority':
    '在 {{task}} 上，它（{{accuracy}}%）好于始终答 {{answer}}（{{baseline}}%）。',
  'diagnostics.finding.belowVotes':
    '在 {{task}} 上，它与人的一致率（{{withVotes}}%）低于人与人之间的一致率（{{betweenVotes}}%）。',
  'diagnostics.finding.belowVotesOfModels':
    '在 {{task}} 上，它与模型标注投票的一致率（{{withVotes}}%）低于这些投票之间的一致率（{{betweenVotes}}%）。',
  'diagnostics.finding.likeVotes':
    '在 {{task}} 上，它与人的一致率（{{withVotes}}%）接近或高于人与人之间的一致率（{{betweenVotes}}%）。',
  'diagnostics.finding.likeVotesOfModels':
    '在 {{task}} 上，它与模型标注投票的一致率（{{withVotes}}%）接近或高于这些投票之间的一致率（{{betweenVotes}}%）。',
  'diagnostics.finding.yesThroughout':
    '在每个提问时刻，它都对多数“是”题答“是”（停顿点前 {{seconds}} 秒为 {{share}}%），因此看不出它何时做出决定。',
  'diagnostics.finding.waits': '它会等到停顿点：提前 {{seconds}} 秒时，它在 {{share}}% 的“是”题上答“是”。',
  'diagnostics.finding.needsClip': '在 {{task}} 上它依赖片段：没有片段时从 {{first}}% 降到 {{second}}%。',

  'diagnostics.name.votes': '与投票的一致率',
  'diagnostics.name.shortcut': '最佳捷径',
  'diagnostics.name.no-media': '不给片段',
  'diagnostics.name.shuffled-options': '打乱选项',
  'diagnostics.name.other-target': '改问他人',
  'diagnostics.name.auroc': 'AUROC 曲线',
  'diagnostics.name.lead-up': '提前提问',
  'diagnostics.name.cut-ins': '抢话',
  'diagnostics.name.pairing': '对应的正式评测',
  'diagnostics.remedy.published':
    '公开记录只有回复。请用 --control 或 --lead-up 自行评测该模型；投票则需要在发布版本上评测。',
  'diagnostics.remedy.oldRun':
    '第一版格式的评测记录没有保存投票。若它用的是发布版本，重新运行它的评测命令即可补上，无需调用模型。',
  'diagnostics.remedy.noVotes':
    '该评测记录没有盲标投票。若数据集是 Turnpoint 的发布版本，重新运行它的评测命令即可补上，无需调用模型；否则请在发布版本上评测。',
  'diagnostics.remedy.oldRelease':
    '该发布版本没有记录捷径。请重新导出并在其上评测；用 --reuse 可免去重复提问。',
  'diagnostics.remedy.noControl':
    '请用相同的设置加上 --control {{controls}} 评测，或在表单中勾选对照，再与本记录一起查看（评分命令用 --controls）。',
  'diagnostics.remedy.noProbability': '没有回复带有概率。需要能返回对数概率的服务器，或能给出概率的程序。',
  'diagnostics.remedy.oneClass': '需要“是”题和“否”题都带有概率。请评测更多题目。',
  'diagnostics.remedy.unfinished': '请继续该评测。',
  'diagnostics.remedy.noLeadUp':
    '请加上 --lead-up 2,1,0.5 重新运行它的评测命令，只会补做这些调用。新建评测的表单中也有此项。',
  'diagnostics.remedy.tooShort': '所有前缀都太短，容不下这些时刻。请给 --lead-up 更小的秒数。',
  'diagnostics.remedy.noTurns': '数据集没有记录谁在何时说话。请用带有说话人分段的视频重新发布后评测。',
  'diagnostics.remedy.noRealRun':
    '对照需要与模型、设置和题目都相同且不带 --control 的评测记录一起解读。请把两者都交给 tables 或 report，或使用 score RUN --controls。',

  'diagnostics.chart.own': '模型自己的回答',
  'diagnostics.chart.onYesItems': '“是”题',
  'diagnostics.chart.onNoItems': '“否”题',
  'diagnostics.chart.seconds': '距停顿点的秒数',
  'diagnostics.chart.saidYes': '答“是”（%）',
  'diagnostics.chart.errors':
    '{{run}} 的误打断与漏接话曲线。AUROC {{auroc}}。它自己的回答在 {{interrupted}}% 的“否”题上打断，漏掉 {{missed}}% 的“是”题。',
  'diagnostics.chart.leadUp': '{{run}} 答“是”的比例随时间的变化。{{moments}}。',
  'diagnostics.chart.step': '{{moment}}：“是”题 {{yes}}，“否”题 {{no}}',
};
