import { stringify } from 'smol-toml';
import { ApiError, messageOf } from '../api/client';
import { keep, onKeptElsewhere, recall } from '../api/kept';
import type { BattleScene } from '../api/types';
import type { Point } from '../battle/geometry';
import { checkFile, readFile } from './files';
import type { Layout } from './layout';

/** A scenario's text, and what the engine's reader makes of it. */
export interface Reading {
  text: string;
  layout: Layout;
  scene: BattleScene;
  /** The id that its name gives. */
  id: string;
  /** The id of each side's army list, however the file names it. */
  armies: string[];
  notes: string[];
}

export type Picked = { kind: 'piece'; id: string } | { kind: 'ground'; place: number };

/** Adds something at the end of one of the file's lists, and says which. */
export type Put = (layout: Layout, at: Point) => 'ground' | 'units' | 'leaders';

const KEY = 'scenario';
const EARLIER_KEY = 'scenario.earlier';
/** So many characters of earlier texts are kept for Undo, which leaves the browser's storage room for all else. */
const MOST_EARLIER = 400_000;

async function read(contents: BlobPart): Promise<Reading> {
  const { text, file, view, title_id: id, summary, notes } = await checkFile('scenario', 'draft', contents);
  if (!file || !id || !summary) throw new Error('The editor lays out single battles only.');
  const armies = summary.sides.map(({ army }) => army ?? '');
  return { text, layout: file as Layout, scene: view as BattleScene, id, armies, notes };
}

/** For a text that the player did not write, whose line numbers would mean nothing. */
function causesOf(error: unknown): string {
  const causes = error instanceof ApiError ? error.faults.map(({ cause }) => cause) : [];
  return `Not done: ${causes.join('\n') || messageOf(error)}`;
}

/**
 * The scenario being edited. The server checks every change, and one that it refuses is not made. Only the player
 * replaces the text that the browser keeps, and Undo brings it back.
 */
export class Draft {
  #text = $state('');
  #earlier = $state.raw<string[]>([]);
  #queue: Promise<unknown> = Promise.resolve();
  /** The box whose typing made the last change, and the newest change that each box has asked for. */
  #typedIn?: string;
  #newest: Record<string, unknown> = {};
  /** Nothing, while the text does not pass its check. */
  now = $state.raw<Reading>();
  fault = $state('');
  /** Grows with each refusal, so that a list of choices can go back to what the file holds. */
  refusals = $state(0);
  picked = $state.raw<Picked>();
  /** What the next tap on the table puts there. */
  placing = $state.raw<{ name: string; put: Put }>();

  /** Make it while a component starts. */
  constructor() {
    void this.#resume();
    $effect(() => onKeptElsewhere(KEY, () => void this.#resume()));
  }

  get text(): string {
    return this.#text;
  }

  /** For mending a text that does not pass. It is kept at once, and read by `recheck`. */
  mend(text: string): void {
    this.#text = text;
    keep(KEY, text);
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The scenario once every change that was asked for is made. */
  settled(): Promise<Reading | undefined> {
    return this.#inTurn(async () => this.now);
  }

  recheck(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const text = this.#earlier.at(-1);
      if (text === undefined) return;
      this.#keep(text, this.#earlier.slice(0, -1));
      await this.#read();
    });
  }

  /** Changes are made one after another, each on the result of the last. All that is typed in one `box` is one change. */
  change(edit: (layout: Layout) => unknown, box?: string): Promise<boolean> {
    if (box) this.#newest[box] = edit;
    return this.#inTurn(async () => {
      if (!this.now || (box && this.#newest[box] !== edit)) return false;
      const layout = structuredClone(this.now.layout);
      edit(layout);
      return this.#take(read(stringify(JSON.parse(JSON.stringify(layout)))), causesOf, box);
    });
  }

  /** Puts something on the table, and picks it. */
  async place(put: Put, at: Point): Promise<void> {
    let list = 'ground' as ReturnType<Put>;
    const { placing } = this;
    // Until the answer is in, a second tap must not put down a second piece.
    this.placing = undefined;
    if (!(await this.change((it) => (list = put(it, at))))) {
      this.placing ??= placing;
      return;
    }
    const items = this.now?.layout[list] ?? [];
    this.picked =
      list === 'ground' ? { kind: list, place: items.length - 1 } : { kind: 'piece', id: items.at(-1)?.id ?? '' };
  }

  open(contents: BlobPart): Promise<boolean> {
    return this.#inTurn(() => this.#take(read(contents), messageOf));
  }

  startFrom(scenario: string): Promise<boolean> {
    return this.#inTurn(() => this.#take(readFile('scenario', scenario).then(read), messageOf));
  }

  #resume(): Promise<void> {
    return this.#inTurn(() => {
      this.#text = recall(KEY, '');
      this.#earlier = recall(EARLIER_KEY, []);
      this.#typedIn = undefined;
      return this.#read();
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done;
    return done;
  }

  async #read(): Promise<void> {
    try {
      this.now = await read(this.#text || (await readFile('scenario', 'example-turn')));
      this.fault = '';
    } catch (error) {
      this.now = undefined;
      this.fault = messageOf(error);
    }
  }

  async #take(reading: Promise<Reading>, describe: (error: unknown) => string, box?: string): Promise<boolean> {
    try {
      const next = await reading;
      const last = this.#text || this.now?.text;
      const isStep = last && last !== next.text && (!box || box !== this.#typedIn);
      this.#keep(next.text, isStep ? [...this.#earlier, last] : this.#earlier);
      this.#typedIn = box;
      this.now = next;
      this.fault = '';
      return true;
    } catch (error) {
      this.fault = describe(error);
      this.refusals++;
      return false;
    }
  }

  #keep(text: string, earlier: string[]): void {
    let size = 0;
    const tooOld = earlier.findLastIndex((it) => (size += it.length) > MOST_EARLIER);
    this.#earlier = earlier.slice(Math.min(tooOld + 1, earlier.length - 1));
    this.#typedIn = undefined;
    keep(EARLIER_KEY, this.#earlier);
    this.mend(text);
  }
}
