export const qualityMessages = {
  'results.reason.noSharedItems': 'No item has been answered by two people.',
  'results.reason.oneCategory': 'Every label gives the same answer, so agreement cannot be told from chance.',
  'results.reason.oneItem': 'No interval: only one item has been answered by two people.',

  'labels.unknownItem': 'The project has no item with this id.',
  'labels.otherKind': '"{{field}}" does not apply to a {{kind}} item. Empty it, or check the id.',
  'labels.flagAndAnswer': 'It has both a flag and "{{field}}". A flag stands instead of an answer.',
  'labels.continuationWithNo': 'It says no but has a continuation, which goes only with yes.',
  'labels.repeated': 'Row {{first}} gives a different label by {{name}} on this item. Keep one.',
  'labels.badRevision': '"{{value}}" is not a revision. Give its number, or leave the cell empty.',
  'labels.earlierRevision':
    'This label is for revision {{revision}}, and the item has since been edited or sent back as revision {{current}}. Remove the row.',
  'labels.tooManyAnnotators':
    'The file adds more than {{limit}} annotators. Check that this column holds names.',
  'labels.notYours': 'This pack takes only the labels of {{owner}}, not those of {{name}}.',
  'labels.imported': 'Labels added: {{added}}. Replaced: {{replaced}}. Unchanged: {{unchanged}}.',
  'labels.newAnnotators': 'Annotators added: {{names}}.',
  'labels.ignoredColumns': 'Columns not read: {{names}}.',
  'labels.ignoredNotes': 'Notes not kept, since only a flag has one: {{notes}}.',
  'labels.otherForm':
    'This label was given on another video, window or question than the item now has. Remove the row or, if you know better, empty its "fingerprint".',
  'labels.label': '{{item}}, by {{annotator}}',
  'labels.moreLabels': 'and {{more}} more',
  'labels.replaced': 'Replaced:',
  'labels.superseded':
    'Not taken, because each has since been corrected. To go back to them, import again and choose to revert (--revert):',
  'labels.informed': 'Taken as informed, and left out of agreement: {{informed}}.',
};
