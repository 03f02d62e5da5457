import type { GameApi } from '../api/client';
import type { GameReply } from '../api/types';

const MOST_KEPT = 200;

/** The scenes of a game's past, each fetched once. */
export class PastScenes<Scene> {
  #kept = new Map<string, Promise<Scene>>();

  constructor(private readonly api: GameApi) {}

  after(events: number, { side, undos, started }: GameReply): Promise<Scene> {
    const key = `${started} ${side} ${undos} ${events}`;
    if (this.#kept.size > MOST_KEPT) this.#kept.clear();
    const scene =
      this.#kept.get(key) ?? this.api.get('/scene', { query: { after: events } }).then(({ view }) => view as Scene);
    this.#kept.set(key, scene);
    scene.catch(() => this.#kept.delete(key));
    return scene;
  }
}
