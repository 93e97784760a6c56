// Makes the demo project from the files that build/demo generates. Its sample labels are model-labelled.
import { existsSync, readFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { ensureCastMember } from '../../../db/cast.ts';
import { insertItem } from '../../../db/items.ts';
import { storePortrait } from '../../../db/portraits.ts';
import { insertSource } from '../../../db/sources.ts';
import { descriptionKey, type Metadata, type TurnTask, type WhoTask } from '../../../shared/items.ts';
import type { Judgement, SettledAnswer, Speaker } from '../../../shared/labels.ts';
import type { Language } from '../../../shared/language.ts';
import { sayIn } from '../../../shared/messages/say.ts';
import type { Person } from '../../../shared/people.ts';
import { recordDecision, recordLabel } from '../labelling/records.ts';
import { measureVideo } from '../media/measure.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { savePerson } from '../project/people.ts';
import { createProject, type Project } from '../project/project.ts';

/** In the file a speaker is a description, or "nobody". */
type Scripted<Said> = Said extends { speaker: Speaker | null }
  ? Omit<Said, 'speaker'> & { speaker: string }
  : Said;

type DemoItem = (TurnTask | WhoTask) & {
  id: string;
  video: string;
  pauseMs: number;
  cast: string[];
  context: string;
  metadata: Metadata;
  labels: Scripted<Judgement>[];
  decision?: Scripted<SettledAnswer>;
  /** Replaces the last label after the decision, which leaves the item stale. */
  correction?: Scripted<Judgement>;
};

function withSpeaker<Said extends Judgement | SettledAnswer>(said: Scripted<Said>): Said {
  if (!('speaker' in said)) return said as unknown as Said;
  const speaker =
    said.speaker === 'nobody'
      ? { kind: 'nobody' }
      : { kind: 'cast', id: descriptionKey(String(said.speaker)) };
  return { ...said, speaker } as unknown as Said;
}

function taskOf(demo: DemoItem): TurnTask | WhoTask {
  if (demo.kind === 'turn')
    return { kind: 'turn', target: descriptionKey(demo.target), proposal: demo.proposal };
  const { intervalStartMs, question, options, proposal } = demo;
  return { kind: 'who', intervalStartMs, question, options, proposal };
}

/** Portraits are from the first frame, and someone off screen has none. */
function addCast({ db }: Project, sourceKey: number, demo: DemoItem, mediaFolder: string): void {
  demo.cast.forEach((description, place) => {
    const castId = ensureCastMember(db, sourceKey, description);
    const file = path.join(mediaFolder, `${demo.id}-${place + 1}.jpg`);
    if (existsSync(file)) storePortrait(db, sourceKey, { castId, frameMs: 0, jpeg: readFileSync(file) });
  });
}

function addSampleLabels(project: Project, demo: DemoItem, labellers: Person[], adjudicator: Person): void {
  const item = project.item(demo.id);
  const label = (person: Person | undefined, said: Scripted<Judgement> | undefined): void => {
    if (person && said)
      recordLabel(project, item, {
        personId: person.id,
        judgement: withSpeaker<Judgement>(said),
        origin: 'model',
        activeMs: null,
        informed: false,
      });
  };
  labellers.forEach((person, index) => label(person, demo.labels[index]));
  if (demo.decision)
    recordDecision(project, item, adjudicator, withSpeaker<SettledAnswer>(demo.decision), '');
  label(labellers.at(-1), demo.correction);
}

export async function createDemo(folder: string, language: Language = 'en'): Promise<Project> {
  const say = sayIn(language);
  const mediaFolder = path.join(PACKAGE_ROOT, 'build', 'demo', 'media');
  const { items } = JSON.parse(await fs.readFile(path.join(mediaFolder, 'demo.json'), 'utf8')) as {
    items: DemoItem[];
  };
  const scenes = await Promise.all(
    items.map(async (demo) => {
      const file = path.join(mediaFolder, demo.video);
      return { demo, file, measured: await measureVideo(file) };
    }),
  );

  const project = createProject(folder, { name: say('demo.name'), leadName: say('demo.lead'), isDemo: true });
  const videos = path.join(project.folder, 'videos');
  await fs.mkdir(videos);
  for (const { demo, file } of scenes) await fs.copyFile(file, path.join(videos, demo.video));

  project.db.write(() => {
    // They have no role, so nobody can sign in as one of them.
    const labellers = ['A', 'B', 'C'].map((letter) =>
      savePerson(project, { name: say('demo.model', { letter }), roles: [] }),
    );
    const adjudicator = savePerson(project, { name: say('demo.model', { letter: 'D' }), roles: [] });
    for (const { demo, measured } of scenes) {
      const { id, video, pauseMs, context, metadata } = demo;
      const sourceKey = insertSource(project.db, {
        ...measured,
        name: video,
        path: path.join(videos, video),
      });
      addCast(project, sourceKey, demo, mediaFolder);
      insertItem(project.db, sourceKey, {
        id,
        startMs: 0,
        pauseMs,
        task: taskOf(demo),
        context,
        metadata,
        importedRow: null,
      });
      addSampleLabels(project, demo, labellers, adjudicator);
    }
  });
  return project;
}
