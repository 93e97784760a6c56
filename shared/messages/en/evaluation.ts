export const evaluationMessages = {
  'evaluation.notADataset':
    '{{folder}} is not a dataset: it has neither level_1/dataset.json nor level_2/annotations.json. Choose an export, or a copy of the benchmark.',
  'evaluation.badFile': '{{file}} cannot be used: {{cause}}',
  'evaluation.badRows': '{{file}} cannot be evaluated.',
  'evaluation.noGold': 'Item {{id}} has no correct answer.',
  'evaluation.nothingToAsk': 'The dataset has no items for {{tasks}}. Choose other tasks or another dataset.',
  'evaluation.badMaterial':
    'Nothing was asked, because of faults in the dataset’s files ({{faults}} in all).',
  'evaluation.videoSilent': 'The video {{file}} has no sound, so it cannot be given as audio only.',
  'evaluation.transcriptMissing':
    'The video {{video}} has no timed transcript. Put {{stem}}.vtt or {{stem}}.srt beside it, or in a transcripts folder beside its videos folder.',
  'evaluation.videoMissing': 'The video {{file}} is missing.',
  'evaluation.videoOutside': 'The video {{file}} is outside the dataset’s videos folder.',
  'evaluation.allFailed':
    'No request to {{model}} has succeeded, so the run stopped. The last one ended with:',
  'evaluation.panelSize': '{{file}} must list exactly three judges, each with its own name.',
  'evaluation.folderInUse': '{{folder}} holds other files and is not a run. Choose a new or empty folder.',
  'evaluation.notARun': '{{folder}} is not a run: it has neither manifest.json nor candidates.json.',
  'evaluation.newerRun': '{{folder}} was made by a newer Turnpoint. Update to read it.',
  'evaluation.damagedLog':
    'Line {{line}} of {{file}} is damaged. Delete that line and resume, and its call is made again.',
  'evaluation.settingsChanged':
    '{{folder}} was started with different settings ({{changed}}). Resume it with the same ones, or start a new run in another folder.',
  'evaluation.alreadyRunning':
    'The run in {{folder}} is going on now. Wait for it, or cancel it. If it was killed on another machine, try again in a minute.',
  'evaluation.lockLost':
    'This process lost its hold on {{folder}}: the folder was removed, or another process took it over. Resume the run once no other is using it.',
  'evaluation.notOurRun': '{{folder}} is not a run made by Turnpoint: it has no manifest.json.',
  'evaluation.strayCommand': '--command is only for --provider command.',
  'evaluation.badPlaceholder':
    'The {{kind}} template may not hold {{placeholder}}. Its placeholders are {{allowed}}.',
  'evaluation.noWording':
    '{{source}} holds no prompts and no rubric. Give a JSON file with who, when, how or rubric, or a published run that records them.',
  'evaluation.noRubric': '{{source}} holds no rubric. Give a text file, or a published run that records one.',
  'evaluation.nothingToCheck':
    'The input check is for a model that is given sound. Leave it out for a baseline, and for video-only or transcript-only input.',
  'evaluation.hears': '{{model}} passed the input check.',
  'evaluation.inventsSpeech':
    '{{model}} hears, but it also reported speech in the muted control: "{{control}}"',
  'evaluation.doesNotHear':
    '{{model}} did not show that it hears, so nothing was asked. To a spoken password it replied "{{heard}}", and to the muted control "{{control}}". Try another provider or delivery.',
  'evaluation.noContext':
    'Judges get no dialogue for {{lacking}} of the {{total}} yes items, so they rate those responses without knowing what was said. Give those items a context in their project, and release it again. For a dataset from elsewhere, add a judge-contexts.json. Then start a new run.',
  'evaluation.unconfirmed':
    'The run {{name}} uses a program or server that has not been confirmed on this computer. Choose Resume again to see which.',
  'evaluation.newerTrust': '{{file}} was made by a newer Turnpoint. Update to start or resume runs.',
  'evaluation.noPanel': 'Name the judges: a judges file (--judges), or the chrF proxy (--proxy-judge).',
  'evaluation.nothingToJudge': '{{folder}} has nothing to judge, since it leaves out the How task.',
  'evaluation.otherDataset':
    'The items in {{dataset}} are not those that the run was made on. Give the original dataset (--dataset).',
  'evaluation.notAShard': '{{folder}} is not a shard: it was run without --shard.',
  'evaluation.unlikeShards':
    '{{folder}} and {{other}} are not shards of one run: their settings differ ({{changed}}).',
  'evaluation.repeatedShard': '{{folder}} and {{other}} are both shard {{index}}. Give each shard once.',
  'evaluation.missingShards':
    'Of the {{count}} shards, these are missing: {{missing}}. Give all their folders.',
  'evaluation.ambiguousResults':
    'results.json holds several models ({{models}}). Give the run’s folder the name of the one in candidates.json.',

  'evaluation.notAsked': 'The run has no items for this task.',
  'evaluation.unfinished': 'Some items have not been asked yet.',
  'evaluation.needsWhen': 'Coverage needs the When task, which the run leaves out.',
  'evaluation.noJudges': 'Quality needs three judges, and the run has none.',
  'evaluation.partialPanel': 'Not every response has a score from every judge of the panel.',
  'evaluation.nothingCovered': 'The model spoke on none of the yes items.',
};
