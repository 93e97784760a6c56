export const draftingMessages = {
  'plan.languagesOverfull': 'The shares of the languages add up to {{percent}}%. Lower them to 100% or less.',
  'plan.peopleOverfull': 'The shares by number of people add up to {{percent}}%. Lower them to 100% or less.',
  'drafts.noVideos': 'There is no video to draft from. Add videos, or take the mark off one that is done.',
  'drafts.untranscribed':
    'Videos without words or speakers were left out ({{count}}): {{names}}. Listen to them, or attach a transcript that says who speaks.',
  'drafts.unread':
    'Videos that could not be read were left out ({{count}}). Put them right, then draft again.',
  'drafts.enough':
    'The items and the waiting drafts are already as many as wanted. Review the drafts, or ask for more.',
  'drafts.seenPast':
    'New drafts at moments that too few annotators can still label blind: {{count}}. The videos have no better ones. Add videos or people, or take informed labels for these.',
  'drafts.doneLeftOut':
    'Videos that are marked done were left out ({{count}}). Mark one not done to draft from it.',
  'drafts.noMore':
    'These videos have no more moments that make a sound draft. Add videos, or make items by hand.',
  'drafts.fewer.turn':
    'New turn drafts: {{made}} of the {{wanted}} wanted. The videos have no more pairs of a yes and a no after a like silence, and without those the silence gives the answer away. Add videos, or make items by hand.',
  'drafts.fewer.who':
    'New who drafts: {{made}} of the {{wanted}} wanted. The videos have no more clear lines for which believable wrong options can be made. Add videos, or make items by hand.',
  'drafts.capped':
    'Drafts still wanted: {{missing}}. Videos that have reached the plan’s cap of {{cap}}: {{count}}. The lead can raise the cap or add videos.',
  'drafts.emptyPlan':
    'The plan asks for no items. Give it a number of turn items or who items, or remove it.',
  'drafts.outdated': 'The transcript has changed since this draft was made. Draft again to replace it.',
  'drafts.undescribed':
    'A model cannot tell who is meant by {{voices}}. Describe how they look, then accept the draft.',
  'drafts.acceptedAlready':
    'This draft has already been accepted, as item {{id}}. Edit or withdraw that item instead.',
  'drafts.rejectedAlready':
    'This draft has already been rejected. Whoever rejected it can undo that, or you can make the item by hand.',
};
