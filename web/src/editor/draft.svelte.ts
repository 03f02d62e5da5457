import { parse, stringify } from 'smol-toml';
import { messageOf } from '../api/client';
import { keep } from '../api/kept';
import type { BattleScene } from '../api/types';
import { checkFile } from './files';
import type { Layout } from './layout';

interface Version {
  text: string;
  layout: Layout;
  scene: BattleScene;
}

export type Picked = { kind: 'piece'; id: string } | { kind: 'ground'; place: number };

/** The scenario being edited. The server checks every change, and one that it refuses is not made. */
export class Draft {
  #versions = $state.raw<Version[]>([]);
  #queue: Promise<unknown> = Promise.resolve();
  fault = $state('');
  /** Grows with each refusal, so that a form can go back to what the file holds. */
  refusals = $state(0);
  picked = $state.raw<Picked>();
  /** What the next tap on the table puts there. */
  placing = $state.raw<{ name: string; put: (layout: Layout, at: [number, number]) => Picked }>();

  get now(): Version | undefined {
    return this.#versions.at(-1);
  }

  get canUndo(): boolean {
    return this.#versions.length > 1;
  }

  undo(): void {
    this.#keep(this.#versions.slice(0, -1));
  }

  /** Changes are made one after another, each on the result of the last. */
  change(edit: (layout: Layout) => unknown): Promise<boolean> {
    const done = this.#queue.then(() => {
      if (!this.now) return false;
      const layout = structuredClone(this.now.layout);
      edit(layout);
      return this.open(stringify(JSON.parse(JSON.stringify(layout))), true);
    });
    this.#queue = done;
    return done;
  }

  /** `isUnseen` is a text that the player did not write, whose line numbers would mean nothing. */
  async open(contents: BlobPart, isUnseen = false): Promise<boolean> {
    try {
      const { text, view } = await checkFile('scenario', 'draft', contents);
      const file = parse(text);
      if (file.game !== 'battle') throw new Error('The editor lays out single battles only.');
      const layout = { ground: [], units: [], leaders: [], ...JSON.parse(JSON.stringify(file)) } as Layout;
      this.#keep([...this.#versions.slice(-100), { text, layout, scene: view as BattleScene }]);
      return true;
    } catch (error) {
      this.fault = isUnseen ? `Not done: ${messageOf(error).replace(/^draft\S*: /gm, '')}` : messageOf(error);
      this.refusals++;
      return false;
    }
  }

  #keep(versions: Version[]): void {
    [this.#versions, this.fault] = [versions, ''];
    keep('scenario', this.now?.text);
  }
}
