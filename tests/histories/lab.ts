// A lead and three students at work. Each act is done to the real project and noted in the model.
import path from 'node:path';
import { nextPack } from '../../electron/services/assignment/hand-out.ts';
import { openAnnotationView, saveLabel } from '../../electron/services/labelling/annotating.ts';
import { recordReveal } from '../../electron/services/labelling/reveal.ts';
import { createPack } from '../../electron/services/packs/create.ts';
import { openPack } from '../../electron/services/packs/open.ts';
import { returnPack } from '../../electron/services/packs/return.ts';
import { annotatorNamed, savePerson } from '../../electron/services/project/people.ts';
import type { Project } from '../../electron/services/project/project.ts';
import { unwatchedJob } from '../../shared/job.ts';
import { addItems, no, yes } from '../support/projects.ts';
import { startServices, type Services } from '../support/services.ts';
import { Model, sightOf, type Form } from './model.ts';

/** The lead never types a name the same way twice. */
const SPELLINGS = [
  ['José Li', 'Jose\u0301 Li', 'josé\u3000li'],
  ['Ann', 'ann', ' Ann '],
  ['王芳', '王芳 ', '\u3000王芳'],
];

const pickFrom = <Entry>(entries: Entry[], pick: number) => entries[pick % entries.length];

function definitionOf({ startMs, pauseMs, wording }: Form) {
  const options = [wording, 'two', 'three', 'four'];
  const task = wording
    ? { kind: 'who', intervalStartMs: null, question: 'Who spoke?', options, proposal: null }
    : { kind: 'turn', target: 'guest', proposal: null };
  return { startMs, pauseMs, task, context: '' };
}

/** A computer that someone labels at, with the forms that it shows. */
interface Place {
  project: Project;
  personId: string;
  forms: Map<string, Form>;
  labelled: string[];
}

export class Lab {
  model = new Model();
  packs: Place[][] = [[], [], []];
  labelledHere: string[][] = [[], [], []];
  returns: string[] = [];
  backups: { name: string; items: Model['items'] }[] = [];
  /** Items that a receipt named as not taken in. */
  refused = new Set<string>();
  services: Services;
  videos: string[];
  #files = 0;

  constructor(services: Services, videos: string[]) {
    this.services = services;
    this.videos = videos;
  }

  /** The first backup is from before the students were added. */
  static async open(videos: string[]) {
    const lab = new Lab(await startServices(), videos);
    savePerson(lab.project, { ...lab.services.client.actor!, roles: ['lead', 'adjudicator'] });
    await lab.backUp();
    for (const person of [0, 1, 2]) lab.personId(person);
    return lab;
  }

  get project() {
    return this.services.client.project!;
  }

  personId = (person: number, pick = 0) => annotatorNamed(this.project, pickFrom(SPELLINGS[person], pick)).id;
  idAt = (pick: number) => pickFrom([...this.model.items.keys()], pick);
  #newFile = (extension: string) => path.join(this.services.folder, `${this.#files++}.${extension}`);

  /** Ids are counted, so after a restore they are used again. */
  async author(form: Form) {
    const id = `item-${this.model.items.size}`;
    await addItems(this.project, this.videos[form.video], [{ id, ...definitionOf(form) }]);
    this.model.items.set(id, [form]);
  }

  async edit(id: string, change: Partial<Form>, minor: boolean) {
    const form = { ...this.model.present(id), ...change };
    const { items } = await this.services
      .call('author.edit', { id, ...definitionOf(form), minor })
      .catch((error) => {
        if (error.data?.code === 'author.identical') return { items: 0 };
        throw error;
      });
    if (items > 0) this.model.items.set(id, [...(minor ? this.model.items.get(id)! : []), form]);
  }

  async #caseOf(id: string) {
    const { item, labels, replaces } = await this.services.call('adjudicate.open', { id });
    return {
      id,
      revision: item.revision,
      replaces,
      saw: labels.map((label) => label.id),
      reason: 'Because.',
    };
  }

  async sendBack(id: string) {
    await this.services.call('adjudicate.sendBack', await this.#caseOf(id));
    this.model.items.set(id, [this.model.present(id)]);
  }

  async accept(id: string) {
    const ruling = this.model.present(id).wording
      ? { kind: 'who', answer: 'A', visibility: 'visible' }
      : { kind: 'turn', speaker: no.speaker, intervene: false, reference: '' };
    await this.services.call('adjudicate.rule', { ...(await this.#caseOf(id)), ruling });
  }

  reveal(person: number, id: string) {
    const viewer = annotatorNamed(this.project, SPELLINGS[person][0]);
    const window = recordReveal(this.project, viewer, this.project.item(id));
    this.model.sights[person].push({ video: this.model.present(id).video, ...window });
  }

  takeInformed = () => this.services.call('repair.apply', { match: {}, way: { kind: 'informed' } });

  assign(batch: number | null) {
    const annotators = [0, 1, 2].map((person) => this.personId(person));
    return this.services.call('assignment.assign', { annotators, batch, preview: false });
  }

  reassign(person: number) {
    const annotators = [1, 2].map((step) => this.personId((person + step) % 3));
    const from = this.personId(person);
    return this.services.call('assignment.reassign', { annotators, from, preview: false });
  }

  here(person: number): Place {
    const forms = this.model.presentForms();
    const held = this.labelledHere[person];
    return { project: this.project, personId: this.personId(person), forms, labelled: held };
  }

  /** Opens the next item, or the one wanted, and labels it if `answer` is given. False if nothing opens. */
  work(person: number, place: Place, wanted: string | null, answer: number | null) {
    const { project, personId, forms, labelled } = place;
    const { assignment } = openAnnotationView(project, personId, wanted);
    if (!assignment) return false;
    const { id, revision } = assignment.item;
    const form = forms.get(id)!;
    const sights = this.model.sights[person];
    sights.push(sightOf(form));
    if (answer === null || assignment.locked) return false;
    const activeMs = this.model.given.length;
    const judgement = form.wording
      ? { kind: 'who', answer: 'AB'[answer], visibility: 'visible' }
      : [no, yes(`Label ${activeMs}.`)][answer];
    saveLabel(project, personId, { id, revision, judgement, activeMs });
    this.model.given.push({ person, item: id, form, sights: [...sights], inPack: Boolean(project.pack) });
    labelled.push(id);
    return true;
  }

  correct(person: number, place: Place, pick: number) {
    const id = pickFrom(place.labelled, pick);
    try {
      if (place.forms.has(id)) this.work(person, place, id, pick % 2);
    } catch (error) {
      // Their label is on a revision that has ended, or a restore took it back.
      if (error.data?.code !== 'label.notOffered') throw error;
    }
  }

  /** Each student has one laptop, and the lead does not wait for returns before sending more. */
  async pack(person: number, pick: number) {
    const personId = this.personId(person, pick);
    if (nextPack(this.project, personId).items.length === 0) return false;
    const name = pickFrom(SPELLINGS[person], pick);
    const { file } = await createPack(this.project, name, this.#newFile('tppack'), unwatchedJob);
    const folder = path.join(this.services.folder, `laptop-${person}`, String(this.#files));
    const { project } = await openPack(file, folder, unwatchedJob);
    this.packs[person].push({ project, personId, forms: this.model.presentForms(), labelled: [] });
    return true;
  }

  async returnLabels({ project }: Place) {
    this.returns.push((await returnPack(project, this.#newFile('tpreturn'))).file);
  }

  async merge(paths: string[]) {
    for (const { unplaced } of await this.services.call('merge.apply', { paths }))
      for (const id of unplaced) this.refused.add(id);
  }

  /** A pack sent twice can be labelled twice, and then neither label counts until the lead chooses. */
  async settleForks(pick: number) {
    for (const { item, personId, settled } of (await this.services.call('merge.history')).forks) {
      if (settled) continue;
      const saw = (await this.services.call('forks.open', { item, personId })).labels.map(({ id }) => id);
      await this.services.call('forks.choose', { item, personId, saw, labelId: pickFrom(saw, pick) });
    }
  }

  async backUp() {
    const { name } = await this.services.call('backups.make');
    this.backups.push({ name, items: new Map(this.model.items) });
  }

  async restore(pick: number) {
    const { name, items } = pickFrom(this.backups, pick);
    const personId = this.services.client.actor!.id;
    await this.services.call('backups.restore', { name });
    await this.services.call('session.signIn', { personId, role: 'lead' });
    this.model.items = new Map(items);
  }

  close() {
    for (const { project } of this.packs.flat()) project.close();
    this.services.client.leave();
  }
}
