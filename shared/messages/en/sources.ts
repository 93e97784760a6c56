export const sourceMessages = {
  'sources.unknown': 'That video is no longer in the project. Go back to the list of videos.',
  'sources.changed':
    'The video {{file}} has changed since it was added. Put the original back, or relink it.',
  'sources.duplicate': '{{file}} is already in the project, as {{name}}.',
  'sources.notAttached': '{{file}} lies beside a video but was not attached.',
  'sources.attachedWithNotes': '{{file}} was attached.',
  'sources.passedOver':
    '{{file}} was not attached, because {{chosen}} was preferred. To use it instead, attach it to its video.',
  'sources.unusedTranscript':
    '{{file}} lies beside a video but was not attached. To use it, attach it to its video.',
  'sources.keptTranscript': '{{file}} was not attached, because its video already has a transcript or turns.',
  'sources.unmatchedTranscript':
    '{{file}} may be a transcript, but is not named quite like a video that was added. To use it, attach it to its video.',
  'sources.unreadableTranscript':
    '{{file}} may be a transcript, but its kind cannot be read. Save it as SRT or WebVTT.',
  'sources.strayTranscript': '{{file}} is not a video. To use it as a transcript, attach it to its video.',
  'sources.noVideos': 'There are no videos in {{folder}} or its subfolders.',
};
