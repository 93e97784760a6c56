// Who was shown what, kept by the test alone. Nothing here reads the project.

/** What an annotator gets of an item. `wording` is null on a turn item. */
export interface Form {
  video: number;
  startMs: number;
  pauseMs: number;
  wording: string | null;
}

export interface Sight {
  video: number;
  startMs: number;
  endMs: number;
}

export interface GivenLabel {
  person: number;
  item: string;
  form: Form;
  /** All that the person had seen when they gave it. */
  sights: Sight[];
  inPack: boolean;
}

export const sightOf = ({ video, startMs, pauseMs }: Form): Sight => ({ video, startMs, endMs: pauseMs });

export const spoilersAmong = (sights: Sight[], video: number, pauseMs: number) =>
  sights.filter((seen) => seen.video === video && seen.endMs > pauseMs && seen.startMs < pauseMs + 30_000);

export class Model {
  /** Each item's forms since its last full edit, the present one last. A restore takes this back, and nothing else. */
  items = new Map<string, Form[]>();
  sights: Sight[][] = [[], [], []];
  /** A label's place here is stored as its `activeMs`, by which the test knows it again. */
  given: GivenLabel[] = [];

  present = (id: string) => this.items.get(id)!.at(-1)!;
  presentForms = () => new Map([...this.items.keys()].map((id) => [id, this.present(id)]));
}
