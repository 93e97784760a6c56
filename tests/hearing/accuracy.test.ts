// Real weights on real recordings. `npm run test:listening` adds the long ones.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hear } from '../../electron/services/hearing/hear.ts';
import { levelsOf } from '../../electron/services/hearing/levels.ts';
import { withSound } from '../../electron/services/hearing/sound.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { ffmpeg } from '../support/clips.ts';
import { diarisationError, readRttm, voicesOf } from '../support/diarisation-error.ts';
import { reference, REFERENCE_DIR, scratchFolder } from '../support/files.ts';
import { contextsAtChanges, textOf, wordError } from '../support/heard-words.ts';
import { testModels } from '../support/models.ts';
import { spokenConversation } from '../support/spoken-conversation.ts';

const IS_LONG = Boolean(process.env.TURNPOINT_LONG_TESTS);
const LONG = { timeout: 3_600_000 };
const CALL = reference('media', 'conversation.mp4');

async function listen(file: string, { model = 'quick', ...choices } = {}) {
  const models = await testModels([model, 'turns', 'voices']);
  return hear({ file, model, wantsWords: true, ...choices }, models, unwatchedJob);
}

const changesIn = (file, script, heard) =>
  withSound(file, unwatchedJob, async (sound) => contextsAtChanges(script, heard, levelsOf(sound)));

describe.skipIf(!REFERENCE_DIR)('real recordings', () => {
  test.each(IS_LONG ? ['quick', 'accurate'] : ['quick'])(
    'the call, with the %s model',
    LONG,
    async (model) => {
      const heard = await listen(CALL, { model });
      const source = { name: CALL, durationMs: 30_000 };
      const { segments: script } = await readTranscript(reference('media', 'conversation.vtt'), source);
      const words = wordError(textOf(script), textOf(heard.transcript));
      const turns = diarisationError(readRttm(reference('media', 'conversation.rttm')), heard.turns).rate;
      const changes = await changesIn(CALL, script, heard);
      if (IS_LONG) console.log({ model, words, turns, changes: changes.length });

      expect(heard).toMatchObject({ language: 'en', notes: [] });
      expect(voicesOf(heard.turns)).toHaveLength(2);
      expect(turns).toBeLessThanOrEqual(0.1);
      // One word is over a point here, and another processor's rounding can decide a near tie the other way.
      expect(words).toBeLessThanOrEqual(IS_LONG ? 0.15 : 0.19);
      expect(changes.length).toBeGreaterThanOrEqual(7);
      expect(changes.filter(({ leaks }) => leaks)).toEqual([]);
    },
  );

  test.each([1, 3])('the call has %i voices if the user says so', async (speakers) => {
    const { turns, transcript } = await listen(CALL, { speakers, wantsWords: false });
    expect([voicesOf(turns).length, transcript]).toEqual([speakers, []]);
  });

  test.runIf(IS_LONG)('the meetings', LONG, async () => {
    const folder = reference('listening', 'meetings');
    const total = { errorMs: 0, speechMs: 0, recordings: 0 };
    for (const name of fs.globSync('*.flac', { cwd: folder })) {
      const { turns } = await listen(path.join(folder, name), { wantsWords: false });
      const error = diarisationError(readRttm(path.join(folder, name.replace('flac', 'rttm'))), turns);
      total.errorMs += error.errorMs;
      total.speechMs += error.speechMs;
      total.recordings++;
    }
    console.log({ meetings: total.errorMs / total.speechMs });
    expect(total.recordings).toBe(9);
    expect(total.errorMs / total.speechMs).toBeLessThanOrEqual(0.25);
  });

  test('Mandarin is detected and written in Simplified Chinese', async () => {
    const rows = fs
      .readFileSync(reference('listening', 'mandarin', 'text.tsv'), 'utf8')
      .trim()
      .split('\n');
    let [said, written] = ['', ''];
    for (const [name, text] of rows.map((row) => row.split('\t'))) {
      const heard = await listen(reference('listening', 'mandarin', `${name}.flac`));
      expect(heard.language).toBe('zh');
      said += text;
      written += textOf(heard.transcript);
    }
    if (IS_LONG) console.log({ written, characters: wordError(said, written) });
    expect(wordError(said, written)).toBeLessThanOrEqual(0.15);
  });

  test('speech in another language than the given one is pointed out', async () => {
    const { notes } = await listen(reference('listening', 'mandarin', 'BAC009S0764W0121.flac'), {
      language: 'English',
    });
    expect(notes).toContainEqual(
      expect.objectContaining({ code: 'hearing.otherLanguage', params: { heard: 'zh', given: 'en' } }),
    );
  });
});

// At first hearing, the quick model leaves a line out of each, and times the next line's first word within it.
test.each(['library-closing', 'book-advice'])(
  'a line that the model skips is heard again: %s',
  async (name) => {
    const stem = path.join(import.meta.dirname, '../../build/demo/media', name);
    const { segments: script } = await readTranscript(`${stem}.vtt`, { name, durationMs: 30_000 });
    const { transcript } = await listen(`${stem}.mp4`);
    expect(wordError(textOf(script), textOf(transcript))).toBeLessThanOrEqual(0.12);

    const lastLine = script.at(-1);
    const heardBefore = transcript
      .flatMap(({ words }) => words)
      .filter(({ startMs }) => startMs < lastLine.startMs - 50);
    expect(heardBefore.at(-1).text).toMatch(/minutes|planets/);
  },
);

test.each([
  ['silence', 'anullsrc=r=16000:cl=mono'],
  ['white noise', 'anoisesrc=r=16000:a=0.1:seed=1'],
  ['pink noise', 'anoisesrc=r=16000:a=0.5:seed=1:c=pink'],
])('%s gives no words', LONG, async (_, source) => {
  const file = path.join(scratchFolder(), 'nothing.wav');
  ffmpeg('-f', 'lavfi', '-i', source, '-t', IS_LONG ? '600' : '15', file);
  expect(await listen(file)).toMatchObject({ transcript: [], notes: [{ code: 'hearing.noSpeech' }] });
});

test.runIf(IS_LONG)(
  'half an hour of three voices gives three, and no context has the next word',
  LONG,
  async () => {
    const { file, script } = await spokenConversation({ seconds: 1800 });
    const heard = await listen(file);
    const changes = await changesIn(file, script, heard);
    const whole = changes.filter(({ isWhole }) => isWhole).length;
    console.log({
      words: wordError(textOf(script), textOf(heard.transcript)),
      changes: changes.length,
      whole,
    });
    expect(voicesOf(heard.turns)).toHaveLength(3);
    expect(changes.length).toBeGreaterThan(250);
    expect(changes.filter(({ leaks }) => leaks)).toEqual([]);
    // An empty context would leak nothing either.
    expect(whole / changes.length).toBeGreaterThan(0.75);
  },
);
