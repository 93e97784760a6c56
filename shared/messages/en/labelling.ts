export const labellingMessages = {
  'label.notOffered': 'Item {{id}} is not open to you.',
  'label.locked':
    'Your label on {{id}} is locked, because you have since seen what follows its pause or how others labelled it.',
  'label.wrongKind': 'That answer does not fit the kind of item {{id}}.',
  'label.needsSpeaker': 'This project asks who was speaking. Answer that too, and save again.',
  'label.notInCast': '"{{speaker}}" is not in the cast of item {{id}}.',
  'label.outdated': 'Item {{id}} has changed since you opened it. Open it again.',
  'label.overtaken':
    'You have saved other answers to {{id}} since, in another tab or window. Save again to replace them with these.',
  'decision.tooEarly': 'You also annotate, so you may rule on {{id}} only once it has all its labels.',
  'decision.tooFewLabels':
    'Item {{id}} can be excluded now, but accepted only once it has all its labels, or has one and is stranded.',
  'decision.outdated': 'Item {{id}} changed while you were reading it. Look at it again before you rule.',
  'decision.needsReason': 'This ruling overrules the majority. Give a reason: a note or a tag.',
  'decision.nothingToUndo': 'Item {{id}} has no ruling to take back.',
  'sendBack.needsReason': 'Give a reason for sending this item back: a note or a tag.',
  'sendBack.relabelled':
    'Item {{id}} has been labelled again or is out in a pack, so sending it back can no longer be undone.',
  'reveal.nothingAfter': 'The video ends at the pause of item {{id}}, so there is nothing to reveal.',
  'decision.fewerNeedsReason':
    'This item has fewer labels than the project asks for. Give a reason for accepting it: a note or a tag.',
  'fastQueue.noSuchReference':
    'Item {{id}} has no reference for that key. Press the key beside one, or T to write one.',
  'fastQueue.gone':
    'Item {{id}} was ruled on or changed meanwhile and has left this queue, so your key did nothing.',
  'fastQueue.ruledSince':
    'Item {{id}} has been ruled on or changed since, so it was left alone. Its history says how.',
  'fastQueue.keysDropped': 'Keys pressed after that one were not used ({{keys}}).',
  'majority.previewGone': 'That preview is no longer open. Choose “Accept the majority” again.',
  'majority.noSuchBatch':
    'There is no batch {{batch}} of majority rulings. Choose one from the list of batches.',
  'majority.longReason': 'A reason can have up to 4,000 characters. Shorten it.',
  'majority.left.changed': 'Labelled, edited or ruled on since the preview. Preview them again.',
  'majority.left.tie': 'On some question, no answer has more than half of the votes.',
  'majority.left.reference':
    'The majority says yes, and nobody has verified a reference. Open the item to choose one.',
  'majority.left.newSpeaker':
    'The majority names a speaker outside the cast, whose description needs checking.',
  'majority.left.flagged': 'Someone flagged a fault, which a vote cannot settle.',
  'majority.left.fork': 'One person’s labels conflict, and the lead has yet to choose between them.',
  'majority.left.stale': 'The labels have changed since an earlier ruling, which needs another look.',
  'majority.left.tooFew': 'Labels are still missing.',
  'majority.left.settled': 'Already validated or excluded.',
  'majority.left.withdrawn': 'Withdrawn from the project.',
  'sendBack.edited': 'Item {{id}} has been edited since it was sent back. Undo that edit first.',
};
