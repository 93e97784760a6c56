export const mediaMessages = {
  'media.noFfmpeg':
    'ffmpeg was not found. Install it and try again: "winget install Gyan.FFmpeg" on Windows, "brew install ffmpeg" on macOS, "sudo apt install ffmpeg" on Debian or Ubuntu. If you have it already, locate it in the app, or set TURNPOINT_FFMPEG_DIR to its folder.',
  'media.notFfmpegFolder': '{{folder}} does not hold both ffmpeg and ffprobe. Choose the folder that does.',
  'media.unreadable': '{{file}} cannot be read as a video: {{cause}}',
  'media.unplayable': 'This clip cannot be played. Open the item again, or flag it as broken.',
  'media.unfitFfmpeg': 'Turnpoint needs ffmpeg 5.1 or later, built with libx264. This one says: {{cause}}',
  'media.oldFfmpeg':
    '{{program}} is version {{version}}, and Turnpoint needs ffmpeg 5.1 or later. Update it, or get a newer build from ffmpeg.org/download.html and locate it in the app or set TURNPOINT_FFMPEG_DIR to its folder.',
  'media.stalled':
    'ffmpeg made no progress on {{file}} for {{seconds}} s and was stopped. Check the file and its disk.',
  'media.truncated': '{{file}} is truncated: it breaks off at {{readable}} s. Copy or download it again.',
  'media.clockRestarts':
    '{{file}} is several recordings joined, and its clock restarts. Convert it first: ffmpeg -i FILE -c copy fixed.mp4',
  'media.damaged':
    '{{file}} is damaged: the frame at {{time}} s cannot be decoded. Copy or download it again, or choose a window without that frame.',
  'media.noFrames': '{{file}} has no picture before that pause.',
  'media.emptyWindow': 'The pause at {{pause}} s must come after the start at {{start}} s.',
  'media.unverified':
    'The prefix cut from {{file}} did not hold exactly the expected frames, so it was discarded. Convert the video to MP4 and try again.',
  'media.outIsSource': '{{file}} is the source itself. Write the prefix to another file.',
  'media.outNotMp4Name':
    'A prefix is an MP4 video, so it cannot be named {{file}}. Give a name that ends in .mp4.',
  'media.outIsOtherKind':
    '{{file}} exists and is not an MP4 video, so it was not replaced. Give another name.',
  'media.noPicture': '{{file}} has no picture.',
  'media.missing': 'The video {{file}} is missing. The lead can relink it from Items.',
  'media.pausePastEnd': 'The pause at {{pause}} s is past the end of {{file}}, which lasts {{length}} s.',
};
