export const merge = {
  send: 'Send out packs',
  takeIn: 'Take in returns',
  file: 'Return',
  fileHint: 'A .tpreturn file, or the path of a folder of them.',
  preview: 'Preview',
  apply_zero: 'Merge (no new labels)',
  apply_one: 'Merge 1 label',
  apply_other: 'Merge {{count}} labels',
  merged_zero: 'The project already had every label.',
  merged_one: 'Merged 1 label. A backup was made first.',
  merged_other: 'Merged {{count}} labels. A backup was made first.',
  receipts: 'Receipts',
  when: 'Merged',
  from: 'From',
  added: 'New',
  known: 'Known',
  notes: {
    outdated: 'On an outdated revision, kept but not counted:',
    forked: 'Diverging from this person’s other labels:',
    unplaced:
      'Not taken in, as the project lacks these as they were packed. Keep the file, and merge it again once they are back:',
    informed: 'Taken as informed, and left out of agreement, as they may have seen past the pause:',
    mismatched:
      'Not taken in, as they were labelled on another video, window or question than these ids now have. Keep the file, and merge it again if those items come back:',
    unverified:
      'Not taken in, as nothing on record says what this older pack showed. If these are the same items, have its labels exported with “turnpoint labels export”, and import them under Quality:',
    stale: 'Ruling made stale:',
  },
  forks: 'Diverging labels',
  forksHint:
    'These people labelled an item in two places. Every label is kept, and none counts until you choose.',
  whichCounts: 'Which of {{name}}’s labels on {{id}} counts?',
  choose: 'Count this one',
  inForce: 'Counts',
  settled: 'Chosen',
};
