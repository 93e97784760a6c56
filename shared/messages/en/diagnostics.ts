export const diagnosticsMessages = {
  'results.title.summary': 'In plain words',
  'results.caption.summary':
    'Each sentence is derived from the figures, and appears only where their 95% intervals support it. Silence is not evidence either way.',
  'results.title.yardsticks': 'Yardsticks',
  'results.caption.yardsticks': 'The lines under each cohort of the leaderboard.',
  'results.title.votes': 'Against the votes',
  'results.caption.votes':
    'How often the model’s answer equals one of an item’s blind votes, beside how often two of those votes are equal; then its accuracy where they were unanimous, and where they were not. With 95% intervals.',
  'results.title.controls': 'Controls',
  'results.caption.controls':
    'Each control is paired with the real run, item by item, and is never ranked. “As well” needs the whole 95% interval of the loss to lie below {{margin}} points: finding no difference is not enough.',
  'results.title.auroc': 'When without a threshold',
  'results.caption.auroc':
    'AUROC is the chance that a yes item gets a higher probability than a no item: 50 is guessing, as on the dashed line. The curve tries every threshold, and the dot is the model’s own answers, with 95% intervals.',
  'results.title.lead-up': 'The lead-up',
  'results.caption.lead-up':
    'When, asked again before the pause. Nobody labelled those moments: items are yes or no by their right answer at the pause, and an earlier yes is not known to be wrong. A cut-in is a yes while someone else is still speaking. With 95% intervals.',
  'results.title.lacking': 'Diagnostics that lack data',
  'results.caption.lacking': 'The six metrics need none of these.',

  'results.column.yardstick': 'Yardstick',
  'results.column.findings': 'Findings',
  'results.column.votes': 'Votes',
  'results.column.withVotes': 'With the votes',
  'results.column.betweenVotes': 'Between votes',
  'results.column.gap': 'Difference',
  'results.column.unanimous': 'Unanimous',
  'results.column.contested': 'Contested',
  'results.column.contestedItems': 'Contested items',
  'results.column.control': 'Control',
  'results.column.verdict': 'Reading',
  'results.column.interruptedShare': 'False interruptions (%)',
  'results.column.missedShare': 'Missed turns (%)',
  'results.column.moment': 'Moment',
  'results.column.yesOnYes': 'Yes on yes items',
  'results.column.yesOnNo': 'Yes on no items',
  'results.column.duringSpeech': 'Someone else speaking',
  'results.column.cutIns': 'Cut-ins',
  'results.column.diagnostic': 'Diagnostic',
  'results.column.remedy': 'How to get it',

  'diagnostics.answer.YES': 'yes',
  'diagnostics.answer.NO': 'no',
  'diagnostics.atPause': 'At the pause',
  'diagnostics.before': '{{seconds}} s before',
  'diagnostics.missedWithin': 'Missed at {{budget}}% false interruptions',
  'diagnostics.voters.people': 'People’s votes',
  'diagnostics.voters.models': 'Model-labelled votes, in whole or in part',
  'diagnostics.line.people': 'People, with each other',
  'diagnostics.line.models': 'Model-labelled votes, with each other',
  'diagnostics.line.majority': 'Majority class ({{answers}})',
  'diagnostics.line.shortcut': 'The audit’s best shortcut',
  'diagnostics.note.betweenVotes':
    'How often two votes on an item agree. It is not an accuracy: “Against the votes”, among the diagnostics, has each model’s figure to hold beside it.',
  'diagnostics.note.shortcut': 'The best rule that needs no watching, over the whole release. {{rules}}.',
  'diagnostics.note.leftOut': 'Items that came with no probability are left out: {{items}}.',
  'diagnostics.rule.field': 'the field “{{field}}”',
  'diagnostics.rule.pause': 'the pause time',
  'diagnostics.rule.target': 'the wording of the target',
  'diagnostics.rule.longest': 'the longest option',
  'diagnostics.rule.shortest': 'the shortest option',
  'diagnostics.rule.silence': 'the silence before the pause',
  'diagnostics.rule.talksMost': 'whoever talks most',
  'diagnostics.rule.talksLeast': 'whoever talks least',
  'diagnostics.rule.letter': 'always one letter',

  'diagnostics.control.no-media': '{{task}} without the clip · A: accuracy with it · B: without it',
  'diagnostics.control.shuffled-options':
    '{{task}} with shuffled options, where its choice moved · A: kept the option · B: kept the letter',
  'diagnostics.control.other-target':
    '{{task}} about somebody else · A: yeses that stayed yes · B: noes that stayed no',
  'diagnostics.verdict.noClipNeeded': 'As good without the clip',
  'diagnostics.verdict.followsLetter': 'Follows the letter',
  'diagnostics.verdict.ignoresTarget': 'Ignores the target',
  'diagnostics.verdict.needsClip': 'Better with the clip',
  'diagnostics.verdict.followsOption': 'Follows the option',
  'diagnostics.verdict.changesWithTarget': 'Changes with the target',
  'diagnostics.verdict.uniform': 'Answers too alike to tell',
  'diagnostics.verdict.unclear': 'Too uncertain to tell',
  'diagnostics.marked': 'Marked: {{reading}}',
  'diagnostics.mark.noClipNeeded': 'Control: it scores as well without the clip.',
  'diagnostics.mark.followsLetter': 'Control: it follows the letter rather than the option.',
  'diagnostics.mark.ignoresTarget': 'Control: its answer ignores the target.',

  'diagnostics.notItsControl':
    '{{control}} is not a control of {{run}}. It must have been made with --control, and with the same model, settings and items as a run without it.',
  'diagnostics.isControl': 'This is the {{control}} control, so its figures are not the model’s scores.',
  'diagnostics.noFinding': 'The figures so far support no plain statement.',
  'diagnostics.finding.noClipNeeded':
    'On {{task}} it scores as well without the clip ({{second}}%) as with it ({{first}}%): any loss is under {{margin}} points.',
  'diagnostics.finding.followsLetter':
    'When the options are shuffled it keeps its letter ({{second}}%) more often than its option ({{first}}%).',
  'diagnostics.finding.ignoresTarget':
    'It ignores the target: asked about somebody else, it repeats {{first}}% of its yeses and {{second}}% of its noes.',
  'diagnostics.finding.shy':
    'It is shy rather than blind: it ranks the moments well (AUROC {{auroc}}), yet misses {{missed}}% of its turns.',
  'diagnostics.finding.eager':
    'It is eager rather than blind: it ranks the moments well (AUROC {{auroc}}), yet interrupts on {{interrupted}}% of no items.',
  'diagnostics.finding.cannotRank':
    'Its probabilities put yes items above no items little or no better than chance (AUROC {{auroc}}).',
  'diagnostics.finding.early':
    'It answers early: {{seconds}} s before the pause, a moment that nobody labelled, it already says yes on {{share}}% of yes items.',
  'diagnostics.finding.cutsIn':
    'It cut in at {{cutIns}} of the {{moments}} moments when someone else was still speaking.',
  'diagnostics.finding.oneAnswer':
    'On {{task}} it answers {{answer}} to {{given}}% of the items, though that is right for {{due}}%.',
  'diagnostics.finding.belowMajority':
    'On {{task}} it does worse ({{accuracy}}%) than always answering {{answer}} ({{baseline}}%).',
  'diagnostics.finding.aboveMajority':
    'On {{task}} it does better ({{accuracy}}%) than always answering {{answer}} ({{baseline}}%).',
  'diagnostics.finding.belowVotes':
    'On {{task}} it agrees with people less ({{withVotes}}%) than they do with each other ({{betweenVotes}}%).',
  'diagnostics.finding.belowVotesOfModels':
    'On {{task}} it agrees with the model-labelled votes less ({{withVotes}}%) than they do with each other ({{betweenVotes}}%).',
  'diagnostics.finding.likeVotes':
    'On {{task}} it agrees with people ({{withVotes}}%) about as often as they do with each other ({{betweenVotes}}%), or more.',
  'diagnostics.finding.likeVotesOfModels':
    'On {{task}} it agrees with the model-labelled votes ({{withVotes}}%) about as often as they do with each other ({{betweenVotes}}%), or more.',
  'diagnostics.finding.yesThroughout':
    'It says yes on most yes items at every moment asked ({{share}}% at {{seconds}} s before the pause), so the lead-up does not show when it decides.',
  'diagnostics.finding.waits':
    'It waits for the pause: {{seconds}} s before, it says yes on {{share}}% of yes items.',
  'diagnostics.finding.needsClip':
    'On {{task}} it needs the clip: without it, it falls from {{first}}% to {{second}}%.',

  'diagnostics.name.votes': 'Agreement with votes',
  'diagnostics.name.shortcut': 'Best shortcut',
  'diagnostics.name.no-media': 'No media',
  'diagnostics.name.shuffled-options': 'Shuffled options',
  'diagnostics.name.other-target': 'Other target',
  'diagnostics.name.auroc': 'AUROC',
  'diagnostics.name.lead-up': 'Lead-up',
  'diagnostics.name.cut-ins': 'Cut-ins',
  'diagnostics.name.pairing': 'Its real run',
  'diagnostics.remedy.published':
    'A published run holds only its replies. Evaluate the model yourself, with --control or --lead-up, and on a release for the votes.',
  'diagnostics.remedy.oldRun':
    'A run in the first format kept no votes. If it is on a release, repeat its eval command: that adds them without a call.',
  'diagnostics.remedy.noVotes':
    'The run has no blind votes. If its dataset is a Turnpoint release, repeat its eval command, which adds them without a call. Otherwise evaluate on one.',
  'diagnostics.remedy.oldRelease':
    'The release does not record its shortcuts. Export it again and evaluate on that; --reuse saves asking again.',
  'diagnostics.remedy.noControl':
    'Evaluate with the same settings and --control {{controls}}, or tick the controls in the form. Then show those runs with this one (in score, with --controls).',
  'diagnostics.remedy.noProbability':
    'No reply came with a probability. It needs a server that gives log-probabilities, or a program that gives a probability.',
  'diagnostics.remedy.oneClass':
    'It needs a probability on both a yes item and a no item. Evaluate on more items.',
  'diagnostics.remedy.unfinished': 'Resume the run.',
  'diagnostics.remedy.noLeadUp':
    'Repeat its eval command with --lead-up 2,1,0.5. Only those calls are made. The form for a new run has it too.',
  'diagnostics.remedy.tooShort': 'Every prefix is too short for those moments. Give --lead-up fewer seconds.',
  'diagnostics.remedy.noTurns':
    'The dataset does not say who speaks when. Evaluate on a new release of videos with speaker turns.',
  'diagnostics.remedy.noRealRun':
    'A control is read beside a run of the same model, settings and items without --control. Name both to tables or report, or use score RUN --controls.',

  'diagnostics.chart.own': 'Its own answers',
  'diagnostics.chart.onYesItems': 'Yes items',
  'diagnostics.chart.onNoItems': 'No items',
  'diagnostics.chart.seconds': 'Seconds before the pause',
  'diagnostics.chart.saidYes': 'Said yes (%)',
  'diagnostics.chart.errors':
    'False interruptions against missed turns for {{run}}. AUROC {{auroc}}. Its own answers interrupt on {{interrupted}}% of no items and miss {{missed}}% of yes items.',
  'diagnostics.chart.leadUp': 'Share of yes against time for {{run}}. {{moments}}.',
  'diagnostics.chart.step': '{{moment}}: {{yes}} of yes items, {{no}} of no items',
};
