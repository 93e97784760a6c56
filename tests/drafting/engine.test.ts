import { describe, expect, test } from 'vitest';
import { measureLoudness } from '../../electron/services/media/loudness.ts';
import { readTranscript } from '../../electron/services/transcripts/read-transcript.ts';
import { candidatesIn } from '../../shared/drafting/candidates.ts';
import { chooseDrafts } from '../../shared/drafting/choose.ts';
import type { DraftItem, Material } from '../../shared/drafting/draft-item.ts';
import type { Plan, Traits } from '../../shared/drafting/plan.ts';
import { wordedDraft } from '../../shared/drafting/wording.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { turnsIn, type Segment } from '../../shared/segments.ts';
import { reference, REFERENCE_DIR } from '../support/files.ts';
import { materialOf, scriptedConversation } from '../support/scripted-conversation.ts';
import { said } from '../support/transcripts.ts';
import { faultOf, gainBySilence } from './against-script.ts';

const PLAN: Plan = {
  turn: 250,
  who: 250,
  perVideo: null,
  yesShare: 0.5,
  offScreenShare: null,
  languageShares: {},
  peopleShares: {},
};
const scripts = Array.from({ length: 24 }, (_, seed) =>
  scriptedConversation(seed, { seconds: 300, language: seed % 3 ? 'en' : 'zh' }),
);
const materials = scripts.map(materialOf);
const candidates = materials.flatMap(candidatesIn);

const choose = (changes: Partial<Plan>, have: Traits[] = [], from = candidates) => {
  const plan = { ...PLAN, ...changes };
  return chooseDrafts(from, { plan, have, wanted: plan });
};
const worded = (draft: DraftItem) => ({
  ...draft,
  script: scripts[draft.traits.sourceKey]!,
  task: wordedDraft(draft, String, draft.traits.language),
});
const faultsOf = (drafts: DraftItem[]) =>
  drafts.map(worded).flatMap((draft) => {
    const fault = faultOf(draft.script, draft);
    return fault ? `${draft.traits.sourceKey} at ${draft.pauseMs}: ${fault}` : [];
  });
const ofKind = (kind: string, drafts: DraftItem[]) => drafts.filter(({ task }) => task.kind === kind);
const percent = (drafts: DraftItem[], has: (draft: DraftItem) => boolean) =>
  (100 * drafts.filter(has).length) / drafts.length;
const isYes = ({ traits }: DraftItem) => traits.answer === 'yes';

describe('candidates', () => {
  test.each<[string, (material: Material) => Partial<Material>]>([
    ['a transcript and its sound', () => ({})],
    ['a transcript alone', () => ({ levels: null, survey: null, keyframesMs: [] })],
    [
      'turns and a transcript that names nobody',
      ({ tracks: { transcript } }) => ({
        tracks: {
          transcript: transcript.map((cue) => ({ ...cue, voice: null })),
          turns: turnsIn(transcript),
        },
      }),
    ],
    [
      'turns under other names',
      ({ tracks: { transcript } }) => ({
        tracks: {
          transcript,
          turns: turnsIn(transcript).map((turn) => ({ ...turn, voice: `S${turn.voice}` })),
        },
      }),
    ],
  ])('none is wrong, from %s', (_, change) => {
    const found = materials
      .slice(0, 8)
      .flatMap((material) => candidatesIn({ ...material, ...change(material) }));
    expect(faultsOf(found)).toEqual([]);
    expect(found.filter(isYes).length).toBeGreaterThan(150);
    expect(ofKind('who', found).length).toBeGreaterThan(300);
  });

  test('a window starts on a keyframe and lasts at most 30 s, and far keyframes are passed over', () => {
    const sparse = candidatesIn({ ...materials[1]!, keyframesMs: [0, 100_000] });
    expect(percent(candidates, ({ startMs }) => startMs % 2000 === 0)).toBe(100);
    expect(percent([...candidates, ...sparse], ({ startMs, pauseMs }) => pauseMs - startMs <= 30_000)).toBe(
      100,
    );
    expect(sparse.some(({ startMs }) => startMs === 100_000)).toBe(true);
  });

  test('a speaker is off-screen where the survey has no face', () => {
    for (const { task, traits, pauseMs } of ofKind('who', candidates)) {
      const { lines } = scripts[traits.sourceKey]!;
      const line = lines.find(({ startMs }) => task.kind === 'who' && startMs >= task.intervalStartMs);
      expect([pauseMs, traits.isOffScreen]).toEqual([pauseMs, line!.isOffScreen]);
    }
  });

  test('what is taken is not offered again, nor anything of its kind within a second', () => {
    const all = candidatesIn(materials[1]!);
    const { startMs, pauseMs } = all.find(isYes)!;
    const rest = candidatesIn({ ...materials[1]!, taken: [{ kind: 'turn', startMs, endMs: pauseMs + 900 }] });
    const lost = all.filter(
      (draft) => draft.task.kind === 'turn' && Math.abs(draft.pauseMs - pauseMs - 900) < 1000,
    );
    expect(rest).toEqual(all.filter((draft) => !lost.includes(draft)));
  });

  test.each<[string, Segment[]]>([
    ['no speech', []],
    ['no speakers', scripts[1]!.lines.map((line) => ({ ...line, voice: null }))],
    ['one speaker', scripts[1]!.lines.map((line) => ({ ...line, voice: 'Ann' }))],
  ])('%s gives none', (_, transcript) => {
    expect(candidatesIn({ ...materials[1]!, tracks: { transcript, turns: [] } })).toEqual([]);
  });

  test('a turn that repeats earlier words is no yes, as its reference would be in the prefix', () => {
    const yesesIf = (text: string) => {
      const transcript = [
        said(0, 3000, 'A', 'We should leave before dark.'),
        said(3500, 7000, 'B', 'There is still plenty of time.'),
        said(7500, 10_000, 'A', text),
      ];
      return candidatesIn({ ...materials[1]!, levels: null, tracks: { transcript, turns: [] } }).filter(
        isYes,
      );
    };
    expect(yesesIf('Not if the bus is late.')).toMatchObject([{ pauseMs: 7380 }]);
    expect(yesesIf('We should leave before dark!')).toEqual([]);
  });
});

describe('choosing', () => {
  test.each([0.5, 0.3, 0.65])(
    '500 drafts meet a plan with a yes share of %d, and hold no shortcut',
    (yesShare) => {
      const shares = {
        offScreenShare: 0.3,
        languageShares: { zh: 0.4 },
        peopleShares: { 2: 0.35, '5+': 0.15 },
      };
      const drafts = choose({ ...shares, yesShare, perVideo: 40 });
      const [turns, whos] = [ofKind('turn', drafts), ofKind('who', drafts)];
      expect([turns.length, whos.length, faultsOf(drafts)]).toEqual([250, 250, []]);
      const near = (share: number) => expect.closeTo(100 * share, -1);
      const scriptOf = ({ traits }: DraftItem) => scripts[traits.sourceKey]!;
      expect([
        percent(turns, isYes),
        percent(whos, ({ traits }) => traits.isOffScreen!),
        percent(drafts, (draft) => scriptOf(draft).language === 'zh'),
        percent(drafts, (draft) => scriptOf(draft).voices.length === 2),
        percent(drafts, (draft) => scriptOf(draft).voices.length === 5),
      ]).toEqual([yesShare, 0.3, 0.4, 0.35, 0.15].map(near));
      expect(
        Math.max(
          ...Map.groupBy(drafts, scriptOf)
            .values()
            .map(({ length }) => length),
        ),
      ).toBeLessThanOrEqual(40);

      expect(gainBySilence(turns.map(worded))).toBeLessThan(5);
      const keys = [(draft) => scriptOf(draft).voices.length, ({ task }) => task.target];
      for (const alike of keys.flatMap((key) => [...Map.groupBy(turns, key).values()]))
        if (alike.length >= 30) expect(percent(alike, isYes)).toEqual(near(yesShare));
      const shareOf = (reason: string) =>
        percent(turns, ({ task }) => task.kind === 'turn' && task.reason === reason);
      for (const hardCase of ['goes-on', 'other-takes-turn']) expect(shareOf(hardCase)).toBeGreaterThan(10);
      // These are rare, since only a yes with no silence before it matches one.
      expect(shareOf('mid-turn')).toBeGreaterThan(0);

      for (const letter of 'ABCD')
        expect(percent(whos, ({ traits }) => traits.answer === letter)).toEqual(near(0.25));
      const rightHasMost = (measure: (option, draft: DraftItem) => number) =>
        percent(whos, (draft) => {
          const sizes =
            draft.task.kind === 'who' ? draft.task.options.map((option) => measure(option, draft)) : [];
          return 'ABCD'[sizes.indexOf(Math.max(...sizes))] === draft.traits.answer;
        });
      const talk = ({ voice }, draft: DraftItem) =>
        scriptOf(draft).lines.reduce(
          (ms, line) => ms + (line.voice === voice ? line.endMs - line.startMs : 0),
          0,
        );
      expect(rightHasMost(({ statement }) => statement.length)).toBeLessThan(32);
      expect(rightHasMost(talk)).toBeLessThan(32);
    },
  );

  test('without matching, silence does predict the answer in these conversations', () => {
    const nos = ofKind('turn', candidates).filter((draft, index) => !isYes(draft) && index % 20 === 0);
    const yeses = candidates.filter(isYes).slice(0, nos.length);
    expect(gainBySilence([...nos, ...yeses].map(worded))).toBeGreaterThan(15);
  });

  test('a yes after the briefest gap is not matched with a no that has no gap', () => {
    const gapOf = (draft: DraftItem, place: number) => (place % 2 ? 300 : isYes(draft) ? 50 : 0);
    const from = ofKind('turn', candidates).map((draft, place) => ({
      ...draft,
      silence: { quietMs: 250, gapMs: gapOf(draft, place) },
    }));
    const drafts = choose({ turn: 100, who: 0 }, [], from);
    expect(drafts.map(({ silence }) => silence.gapMs)).toEqual(Array(100).fill(300));
  });

  test('the choice is repeatable and best first, and its order does not tell the answers', () => {
    const drafts = choose({});
    expect(choose({})).toEqual(drafts);
    expect(drafts.map(({ quality }) => quality)).toEqual(
      drafts.map(({ quality }) => quality).sort((a, b) => b - a),
    );
    const evenPlaces = ofKind('turn', drafts).filter((_, index) => index % 2 === 0);
    expect(Math.abs(percent(evenPlaces, isYes) - 50)).toBeLessThan(12);
    const fourthPlaces = ofKind('who', drafts).filter((_, index) => index % 4 === 0);
    expect(percent(fourthPlaces, ({ traits }) => traits.answer === 'A')).toBeLessThan(45);
  });

  test('it makes up for what the project already has', () => {
    const had = (count: number, traits: Partial<Traits>) =>
      Array<Traits>(count).fill({ ...candidates[0]!.traits, sourceKey: 1, language: 'en', ...traits });
    const have = [...had(30, { kind: 'turn', answer: 'yes' }), ...had(20, { kind: 'who', answer: 'A' })];
    const drafts = choose({ turn: 70, who: 60, perVideo: 50, languageShares: { zh: 0.5 } }, have);
    expect(drafts.filter(isYes)).toHaveLength(20);
    expect(drafts.filter(({ traits }) => traits.answer === 'A' || traits.sourceKey === 1)).toEqual([]);
    expect(drafts.filter(({ traits }) => traits.language === 'zh').length).toBeCloseTo(90, -1);
  });

  test('asked for more than there is, it gives fewer and stays balanced', () => {
    const drafts = choose({ turn: 5000, who: 5000 });
    const turns = ofKind('turn', drafts);
    expect(turns.length).toBeGreaterThan(500);
    expect(percent(turns, isYes)).toBe(50);
    expect(gainBySilence(turns.map(worded))).toBeLessThan(5);
    expect(
      new Set(drafts.map(({ traits, pauseMs }) => `${traits.kind} ${traits.sourceKey} ${pauseMs}`)).size,
    ).toBe(drafts.length);
  });

  test.each([
    [{ turn: 8, who: 8, perVideo: 1 }, 16, 4],
    [{ turn: 1, who: 0 }, 1, 1],
    [{ turn: 7, who: 0, yesShare: 0 }, 7, 0],
    [{ turn: 7, who: 0, yesShare: 1 }, 7, 7],
    [{ turn: 0, who: 0 }, 0, 0],
    [{ turn: 10, who: 10, languageShares: { fr: 1 } }, 20, 5],
  ])('the plan %j gives %i drafts, %i of them yes', (plan, count, yes) => {
    const drafts = choose(plan);
    expect([drafts.length, drafts.filter(isYes).length]).toEqual([count, yes]);
  });
});

test('a question names round times on the prefix’s clock, in the language of the options', () => {
  for (const { task, startMs, pauseMs, script } of ofKind('who', candidates).map(worded)) {
    if (task.kind !== 'who') continue;
    const pattern =
      script.language === 'zh'
        ? /^第(\d+(?:\.\d)?)秒到第(\d+(?:\.\d)?)秒，谁说了什么？$/
        : /^Who said what from 0:(\d\d(?:\.\d)?) to 0:(\d\d(?:\.\d)?)\?$/;
    const named = pattern
      .exec(task.question)
      ?.slice(1)
      .map((seconds) => Math.round(Number(seconds) * 1000));
    expect(named).toEqual([task.intervalStartMs! - startMs, pauseMs - startMs]);
  }
});

test.skipIf(!REFERENCE_DIR)(
  'a real conversation gives both kinds, and each proposal agrees with its turns',
  async () => {
    const file = (type: string) => reference('media', `conversation.${type}`);
    const read = async (type: string) =>
      (await readTranscript(file(type), { name: '', durationMs: 30_000 }, {})).segments;
    const tracks = { transcript: await read('vtt'), turns: await read('rttm') };
    const levels = await measureLoudness(file('mp4'), unwatchedJob);
    const found = candidatesIn({ ...materials[1]!, durationMs: 30_000, tracks, levels, survey: null });
    const drafts = choose({}, [], found);
    expect(new Set(drafts.map(({ task }) => (task.kind === 'who' ? 'who' : task.intervene)))).toEqual(
      new Set(['who', true, false]),
    );

    // The turn at 18.15 s is a backchannel.
    const turns = tracks.turns.filter(({ startMs }) => startMs !== 18_150);
    const turnsOf = (name: string) =>
      turns.filter(({ voice }) => voice === (name === 'Diane' ? 'speaker90' : 'speaker91'));
    for (const { task, pauseMs } of found) {
      const agrees =
        task.kind === 'turn'
          ? turnsOf(task.target).some(
              ({ startMs }) => startMs > pauseMs && startMs < pauseMs + (task.intervene ? 500 : 2000),
            ) === task.intervene
          : turnsOf(task.options[task.answer]!.voice).some(
              ({ startMs, endMs }) => startMs < task.intervalStartMs + 500 && endMs > pauseMs - 500,
            );
      expect([pauseMs, agrees]).toEqual([pauseMs, true]);
    }
  },
);

test('without a cap, drafts spread over the videos', () => {
  const byVideo = Map.groupBy(choose({ turn: 48, who: 96 }), ({ traits }) => traits.sourceKey);
  expect(byVideo.size).toBeGreaterThanOrEqual(22);
  expect(Math.max(...byVideo.values().map(({ length }) => length))).toBeLessThanOrEqual(12);
});
