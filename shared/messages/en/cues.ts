export const cueMessages = {
  'cue.gone': 'That cue has been removed or replaced meanwhile. Choose it again in the transcript.',
  'cue.changed': 'Someone has meanwhile changed that cue to "{{text}}". Check it, and correct it again.',
  'cue.splitAtEdge': 'Put the cursor between two words of the cue, and split it there.',
  'cue.isLast': 'This is the last cue, so there is none to join it with.',
  'cue.reversed': 'A cue must end after it starts. Move its other edge first.',
  'cue.afterVideo': 'A cue must start before the video ends.',
  'cue.shiftedOut':
    'That would move a whole cue to before the start of the video. Move them by less, or delete the first cues.',
  'cue.unknownVoice': 'No cue has the speaker "{{voice}}" any more. Choose another.',
  'cue.hasEdits':
    'The present transcript has been edited here ({{edits}} edits), and this file would replace it. You can export it first, and undo the replacement afterwards.',
  'cue.exportFormat': 'Give {{file}} a name that ends in .vtt, .srt or .rttm.',
  'cue.noWords': 'This video has no words to export. Attach a transcript, or add cues.',
  'cue.noSpeakers':
    'RTTM holds only who speaks when, and no cue has a speaker yet. Give them speakers first.',
  'output.not.timedText':
    '{{file}} already exists and holds neither subtitles nor speaker turns, so it was left as it is. Choose another name.',
};
