import { expect, test } from 'vitest';
import { isSpoiled } from '../../db/blindness.ts';
import { castOf, ensureCastMember } from '../../db/cast.ts';
import { crossOptions, defaultQuestion, retimed } from '../../shared/authoring/who.ts';
import { LETTERS } from '../../shared/items.ts';
import { frameNumbers } from '../support/clips.ts';
import { startEditing, whoTask } from '../support/editing.ts';

const turn = { kind: 'turn', target: 'guest', proposal: null } as const;
const draft = { key: 1, startMs: 1000, pauseMs: 3000, task: turn, context: '' };

test('a new item gets a free id, makes its target known, and cannot be labelled by its author', async () => {
  const { call, project, client } = await startEditing({ id: 'turn-0002', pauseMs: 500 });
  const target = ensureCastMember(project.db, 1, 'waiter', 5000);
  expect(await call('author.create', { ...draft, task: { ...turn, target } })).toEqual({ id: 'turn-0003' });
  const castAt = (pauseMs) => castOf(project.db, { sourceKey: 1, pauseMs }).map(({ id }) => id);
  expect([castAt(2999), castAt(3000)]).toEqual([
    ['host', 'guest'],
    ['host', 'guest', 'waiter'],
  ]);
  expect(isSpoiled(project.db, client.actor!.id, project.item('turn-0003'))).toBe(true);

  expect(await call('author.undo')).toEqual({ kind: 'create', ids: ['turn-0003'] });
  expect(await call('author.items', { key: 1, startMs: 0, endMs: 6000 })).toMatchObject([
    { id: 'turn-0002' },
  ]);
  expect(await call('author.undo')).toBeNull();
  await call('author.create', { ...draft, task: { ...turn, target } });
});

test('an item that does not fit its video or cast, or repeats another, is refused', async () => {
  const { call, project } = await startEditing({ id: 'q', startMs: 1000, pauseMs: 3000, task: whoTask() });
  await call('author.create', { ...draft, pauseMs: 6000 });
  for (const [change, cause] of [
    [{ pauseMs: 6000 }, 'turn-0002 already has'],
    [{ task: { ...whoTask(), options: whoTask().options.toReversed() } }, 'q already has'],
    [{ pauseMs: 6001 }, 'which lasts 6 s'],
    [{ pauseMs: 1000 }, 'after the start'],
    [{ task: { ...turn, target: 'nobody' } }, 'not in the cast'],
    [{ task: { ...whoTask(), intervalStartMs: 999 } }, 'interval'],
    [{ task: { ...whoTask(), options: [...'abca'] } }, 'are the same'],
  ] as const)
    await expect(call('author.create', { ...draft, ...change })).rejects.toThrow(cause);
  expect(project.db.count('SELECT count(*) AS count FROM items')).toBe(2);
});

test('a preview holds the frames of the window and no others', async () => {
  const { call, client } = await startEditing();
  const { url } = await call('author.preview', { key: 1, startMs: 1000, endMs: 2000 });
  const frames = frameNumbers(client.grants.resolve(url.split('/').at(-1)!)!);
  expect([frames[0], frames.at(-1)]).toEqual([25, 49]);
});

test('crossed options keep the letters level, and the wrong ones in no fixed order', async () => {
  const { call } = await startEditing();
  const answers: string[] = [];
  const orders = new Set<string>();
  for (let number = 0; number < 40; number++) {
    const { options, answer } = await call('author.crossOptions', {
      speakers: ['man in the suit', 'the baker'],
      statements: ['Two loaves.', '"Thank you."'],
    });
    expect(options[LETTERS.indexOf(answer)]).toBe('The man in the suit says, “Two loaves.”');
    expect(options).toContain('The baker says, “Thank you.”');
    await call('author.create', {
      ...draft,
      pauseMs: 3000 + number,
      task: { ...whoTask(), options, proposal: { answer } },
    });
    answers.push(answer);
    orders.add(options.toSpliced(LETTERS.indexOf(answer), 1).join());
    if (number % 4 === 3) expect(answers.slice(-4).sort()).toEqual(LETTERS);
  }
  expect(orders.size).toBeGreaterThan(2);

  const speakers = ['主持人', '嘉宾'] as [string, string];
  const chinese = await call('author.crossOptions', { speakers, statements: ['我用 iPhone', '好的'] });
  expect(chinese.options).toContain('嘉宾说：“我用 iPhone”');
  await call('sources.describe', { keys: [1], language: 'fr' });
  const french = await call('author.crossOptions', {
    key: 1,
    speakers: ['le client', 'Zoé'],
    statements: ['Oui', 'Non'],
  });
  expect(french.options).toContain('le client: “Non”');
  await expect(call('author.crossOptions', { speakers, statements: ['Hi', 'hi'] })).rejects.toThrow(
    'different',
  );
});

test.each([
  ['穿绿衣的女士', 'Two loaves.', 'en', '穿绿衣的女士说：“Two loaves.”'],
  ['man in the suit', '两个面包。', '中文', 'The man in the suit says, “两个面包。”'],
  ['Tom 的妈妈', 'Two loaves.', '', 'Tom 的妈妈说：“Two loaves.”'],
  ['主持人 A', '两个面包。', 'zh-CN', '主持人 A 说：“两个面包。”'],
  ['Speaker 2', '两个面包。', '', 'Speaker 2 说：“两个面包。”'],
  ['Dr. Li', 'Two loaves.', 'English', 'Dr. Li says, “Two loaves.”'],
  ['店員', 'パンを二つ。', '', '店員: “パンを二つ。”'],
  ['продавец', 'Два батона.', '', 'продавец: “Два батона.”'],
  ['la boulangère', 'Deux pains.', 'French', 'la boulangère: “Deux pains.”'],
])('%s saying %s in a video in "%s" makes a natural option', (speaker, statement, language, expected) => {
  const { options, answer } = crossOptions(
    { speakers: [speaker, 'baker'], statements: [statement, 'OK'], language },
    {},
    () => 0,
  );
  expect(options[LETTERS.indexOf(answer)]).toBe(expected);
});

test.each([
  ['Who spoke from 2 to 4 seconds?', 'Who spoke from 0:01 to 0:03.5?'],
  ['Who spoke between 1 and 3.5 seconds?', 'Who spoke between 1 and 3.5 seconds?'],
  ['Who said "at 5 seconds"?', 'Who said "at 5 seconds"?'],
  ['从第2秒到第4秒，谁说了“等5秒”？', '从第1秒到第3.5秒，谁说了“等5秒”？'],
  ['0:02至0:04，2个人中谁在说话？', '第1秒到第3.5秒，2个人中谁在说话？'],
])('the times in %s follow the interval', (question, expected) => {
  expect(retimed(question, { startMs: 1000, endMs: 3500 })).toBe(expected);
});

test.each([
  [['店主', '顾客'], 1000, '第1秒到第3.5秒，谁说了什么？'],
  [['店主', '顾客'], null, '第3.5秒，谁说了什么？'],
  [['店主', 'baker'], 1000, 'Who said what from 0:01 to 0:03.5?'],
] as const)('a new question about %s from %s ms is %s', ([first, second], startMs, expected) => {
  const { options } = crossOptions(
    { speakers: [first, second], statements: ['早。', '再见。'] },
    {},
    () => 0,
  );
  expect(defaultQuestion(options, { startMs, endMs: 3500 })).toBe(expected);
});
