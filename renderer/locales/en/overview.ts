export const overview = {
  validated_one: '{{validated}} of {{count}} item validated',
  validated_other: '{{validated}} of {{count}} items validated',
  labels_one: '{{count}} label',
  labels_other: '{{count}} labels',
  person: 'Person',
  labelled: 'Labelled',
  ruled: 'Ruled on',
  startAuthoring: 'Start from videos',
  waitForLead: 'Items will appear here when the lead has added some.',
  meanings: {
    labelling: 'Waiting for more labels',
    disputed: 'The labels differ, or all contradict the proposal',
    flagged: 'Someone reported a fault',
    'needs-reference': 'All say yes; a reference has yet to be verified',
    stale: 'A label changed after the ruling',
    validated: 'Ready for release',
    excluded: 'Rejected by a ruling',
  },
  guide: {
    label: {
      title: 'Label',
      text: 'Each clip ends at its pause. Say who was speaking and whether the target should speak now.',
      button: 'Label ({{n}} left)',
    },
    adjudicate: {
      title: 'Adjudicate',
      text: 'Where three labels differ, rule on the answer and pick the reference continuation.',
      button: 'Adjudicate ({{n}} waiting)',
    },
    release: {
      title: 'Release',
      text: 'Export the validated items as a dataset whose videos hold nothing from after the pause.',
      button: 'Release ({{n}} ready)',
    },
    evaluate: {
      title: 'Evaluate',
      text: 'Score a baseline, or any model behind an OpenAI-compatible server.',
      button: 'Evaluate',
    },
    provenance:
      'The demo’s conversations are generated, and its sample labels and rulings are model-labelled.',
  },
};
