export const importMessages = {
  'import.notAFile': '{{file}} is not a file. Choose the file itself, not its folder.',
  'import.tooLarge': '{{file}} is larger than {{limit}} MB. Split it into smaller files.',
  'import.unknownEncoding':
    'There is no encoding called "{{encoding}}". Try utf-8, utf-16le, gb18030 or windows-1252.',
  'import.wrongEncoding':
    '{{file}} is not {{encoding}} text. Save it as UTF-8, or choose its encoding when importing: gbk for CSV from a Chinese Excel, utf-16le for Unicode Text, or windows-1252 (on the command line, --encoding NAME).',
  'import.nulCharacters':
    '{{file}} holds NUL characters, so it is not {{encoding}} text. If it is UTF-16, choose that encoding (on the command line, --encoding utf-16le). Otherwise remove them.',
  'import.changed': '{{file}} changed while it was being read, so nothing was imported. Try again.',
  'import.notJson': '{{file}} is not valid JSON: {{cause}}',
  'import.notBenchmark':
    'This is not a SocialOmni file: it should be a list of rows, or an object with that list under "data".',
  'import.noRows': 'The file has no rows.',
  'import.noVideosFolder': 'There is no folder {{folder}}. Choose the folder that holds the videos.',

  'import.badRows':
    '{{bad}} of {{total}} rows cannot be used, so none was taken. Correct the file and try again.',
  'import.row': 'Row {{row}} ({{id}})',
  'import.rowWithoutId': 'Row {{row}}',
  'import.moreRows': 'And {{more}} more.',

  'import.unknownRow': 'It has neither "question" (level 1) nor "question_1" (level 2).',
  'import.missingField': '"{{field}}" is missing or empty.',
  'import.notText': '"{{field}}" should be text.',
  'import.tooLong': '"{{field}}" is longer than {{limit}} characters.',
  'import.badChoice': '"{{field}}" is "{{value}}", but should be one of {{choices}}.',
  'import.badMetadata': '"metadata" should be an object.',
  'import.badTime': 'The timestamp "{{value}}" is not a time. Write seconds, such as 17 or 17.5.',
  'import.pauseAtStart': 'Its pause is at 0 s, so there is nothing to show before it.',
  'import.sameOptions': 'Its two options say the same. One should be Yes and the other No.',
  'import.noTarget': '"{{question}}" names no target. Write "What should the … say?".',
  'import.fourOptions': '"options" should be a list of four.',
  'import.optionOrder': 'Option {{letter}} is marked {{written}}. Put the options in the order A, B, C, D.',
  'import.emptyOption': 'Option {{letter}} has only its letter.',
  'import.noInterval': '"{{question}}" names no time. Write it as "from 0:06 to 0:12".',
  'import.severalIntervals': '"{{question}}" names more than one time. Keep one.',
  'import.reversedInterval': 'The interval in "{{question}}" ends before it starts.',
  'import.duplicateId': 'Row {{first}} has the same id.',
  'import.idTaken': 'The project has a different item with this id. Give this one a new id.',
  'import.differentVideo': 'The project has this item with a different video than {{file}}.',
  'import.castTooLarge':
    'Its video would have more than {{limit}} people. Check that "target" and "cast" describe people.',
  'import.videoOutside':
    'Its video "{{video}}" is outside the videos folder. Name a file inside that folder.',
};
