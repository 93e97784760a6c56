export const mergeMessages = {
  'archive.damaged':
    '{{file}} is damaged, or is not a Turnpoint file. Nothing was taken from it. Ask for it to be sent again.',
  'archive.unsafePath':
    '{{file}} holds a path that leads outside its folder ({{name}}). Nothing was taken from it.',
  'archive.tooLarge':
    '{{file}} unpacks to over {{limit}} MB more than twice its own size, which no Turnpoint file does. Nothing was taken from it.',
  'archive.otherFormat': '{{file}} is a {{found}} file, where a {{wanted}} file is needed.',
  'archive.newer': '{{file}} was written by a newer Turnpoint. Update Turnpoint to read it.',
  'merge.noReturns': '{{folder}} holds no .tpreturn file.',
  'merge.otherProject': '{{file}} belongs to another project. Nothing was merged.',
  'merge.refused': '{{file}} does not fit this project. Nothing was merged.',
  'merge.brokenHistory':
    'A label on item {{id}} replaces one that is missing, or differs from the label with its id here.',
  'fork.changed': 'The labels on {{id}} have changed since you opened them. Look at them again.',
};
