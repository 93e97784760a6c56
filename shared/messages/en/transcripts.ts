export const transcriptMessages = {
  'transcript.unknownFormat':
    '{{file}} is not a kind of transcript that can be read. Choose a .srt, .vtt, .ass, .ssa, .eaf, .TextGrid or .rttm file, or the .json of Whisper or FunASR.',
  'transcript.tooLarge':
    '{{file}} is larger than {{limit}} MB, the limit for a transcript. Check that it is the right file.',
  'transcript.empty': '{{file}} holds no timed speech. Check that it is the right file.',
  'transcript.afterVideo':
    'All speech in {{file}} comes after the video ends at {{seconds}} s. Check that it belongs to this video and that its times start at 0.',
  'transcript.partlyAfterVideo':
    'Cues that start after the video ends at {{seconds}} s: {{cues}}. Check that the transcript belongs to this video.',
  'transcript.wrongEncoding':
    '{{file}} is not {{encoding}} text. Choose its encoding, such as gbk or big5 for Chinese, or windows-1252 (on the command line, --encoding NAME).',
  'transcript.garbled':
    'Lines with characters that are not {{encoding}}, shown as �: {{lines}}. Correct them, or choose another encoding.',
  'transcript.inFile': 'In {{file}}:',
  'transcript.flawed': 'Flaws that were mended or left out: {{flaws}}.',
  'transcript.more': 'And {{more}} more.',

  'transcript.badTiming':
    'Line {{line}}: "{{value}}" is not a start and an end, so its cue was left out. Write them as 00:01:02.500 --> 00:01:04.000.',
  'transcript.badDialogue':
    'Line {{line}}: "{{value}}" lacks a start, an end or another field, and was left out.',
  'transcript.reversedCue': 'Line {{line}}: "{{value}}" ends before it starts, and was given a later end.',
  'transcript.joinedCue':
    'Line {{line}}: the cue "{{value}}" has no empty line before it, and was read as if it had.',
  'transcript.untimedText': 'Line {{line}}: the text from "{{value}}" has no times, and was left out.',

  'transcript.namesJoined': 'These names were taken as one person: {{names}}.',
  'transcript.unnamedChanges':
    'Changes of speaker that are marked without a name: {{changes}}. Their cues have no speaker.',
  'transcript.soundsLeftOut': 'Cues from which sounds or music were left out: {{cues}}.',
  'transcript.creditsLeftOut': 'These credits were left out: {{credits}}.',
  'transcript.languageRead':
    'The file seems to be in two languages, and was read as "{{language}}". If that is not what is spoken, choose another: {{others}}.',
  'transcript.oneLanguage': 'No second language was found, so the whole file was read.',
  'transcript.unknownLanguage': '{{file}} has no language "{{language}}". Choose one of: {{languages}}.',

  'transcript.badTurn':
    'Line {{line}}: "{{value}}" is not a turn, and was left out. Write SPEAKER, the recording, its channel, the start and length in seconds, <NA> <NA> and the speaker.',
  'transcript.severalRecordings':
    '{{file}} holds several recordings ({{names}}), and none is named like the video. Keep only this one.',

  'transcript.notWhisper':
    '{{file}} is not Whisper\'s JSON or FunASR\'s: it should have a list under "segments", "transcription", "chunks" or "sentence_info".',
  'transcript.badSegment': 'Segment {{number}}: it lacks a text, a start or an end, and was left out.',
  'transcript.reversedSegment': 'Segment {{number}}: it has no end after its start, and was given one.',
  'transcript.unmatchedTimes':
    "The file's times do not match its words, so it was read as one cue. Run FunASR again with sentence_timestamp=True.",

  'transcript.notXml': '{{file}} is not valid XML: {{cause}}',
  'transcript.notElan': '{{file}} is not an ELAN file with times in milliseconds. Save it again in ELAN.',
  'transcript.notTextGrid': '{{file}} is not a TextGrid in text form. In Praat, choose "Save as text file".',
  'transcript.severalOrigins':
    '{{file}} links several media files with different offsets, and none is named like the video. Link the video in ELAN and save again.',
  'transcript.badAnnotation':
    'Tier "{{tier}}": the annotation "{{value}}" has no usable start and end, and was left out.',
  'transcript.reversedAnnotation':
    'Tier "{{tier}}": the annotation "{{value}}" ends before it starts, and was given a later end.',
  'transcript.tiersRead': 'Speech was read from these tiers: {{tiers}}.',
  'transcript.tiersLeftOut': 'Not read: {{tiers}}.',
  'transcript.noTiers': 'The file has no tiers to choose from, so all of it was read.',
  'transcript.unknownTier': '{{file}} has no tier "{{tier}}". Choose among: {{tiers}}.',
  'transcript.noSpeechTier':
    'No tier of {{file}} seems to hold speech. If one does, name it (on the command line, --tiers NAME): {{tiers}}.',
};
