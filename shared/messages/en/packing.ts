export const packingMessages = {
  'pack.badName': 'Give the annotator a name of 1 to 80 characters.',
  'pack.repeats':
    '{{name}} has no new items, so this pack repeats an earlier one. Send it only if that one is lost: what is labelled in both counts only once you choose between the two labels.',
  'pack.unsavedCorrection':
    'Your correction of {{id}} is not saved, so a return holds the label as it was. Save or discard it under Annotate, then save the return.',
  'pack.nothingToLabel': 'There is nothing left for {{name}} to label, so no pack was made.',
  'pack.missingVideos': 'No pack was made, because videos are missing ({{missing}}). Relink them first.',
  'pack.changedMeanwhile':
    'The items of {{name}} changed while their pack was being made. Nothing was handed out; make it again.',
  'pack.wouldOverwrite': '{{file}} already exists and is not a .{{extension}} file. Choose another name.',
  'pack.unreadable': '{{file}} is not a whole pack. Ask the lead to send it again.',
  'pack.prefixGone':
    'The clip of item "{{id}}" has been removed from this pack’s folder. Open the pack’s file again to put it back; your labels stay.',
  'pack.notAPack': 'This project was not opened from a pack, so it has nothing to return.',
  'pack.leadOnly':
    'This is one annotator’s pack, which can only be labelled and returned. The rest is done by the lead, in the project that it came from.',
};
