import type { NewGame } from '../api/types';
import type { LiveGame } from '../game/live.svelte';

/** A tutorial on the real engine. It is the default export of a file `NAME.lesson.ts`, and starts at `#/learn/NAME`. */
export interface Lesson {
  newGame: NewGame;
  steps: LessonStep[];
  /** A second person's seat at this screen, which the coach plays until the tutorial ends and the captain takes it. */
  rival?: { side: string; order: (game: LiveGame) => string };
}

export interface LessonStep {
  title: string;
  /** Rule numbers become links. */
  text: string | ((game: LiveGame) => string);
  /** Shown at the head of any sheet that opens over the tutorial. */
  sheet?: string;
  /** Selectors of what to press. The first that is on the page is ringed. */
  point?: string[];
  /** When the step is over. Without it, the player presses Next. */
  isDone?: (game: LiveGame) => boolean;
  /** The orders that may be given now, the best first. Hint gives that one. */
  orders?: (game: LiveGame) => string[];
  /** With table dice: the scores that the coach throws for the roll now awaited, such as `3 6`. */
  dice?: (game: LiveGame) => string | undefined;
}

const LESSONS = import.meta.glob<Lesson>('../**/*.lesson.ts', { import: 'default' });

export async function loadLesson(name: string): Promise<Lesson> {
  const load = Object.entries(LESSONS).find(([file]) => file.endsWith(`/${name}.lesson.ts`))?.[1];
  if (!load) throw new Error(`There is no tutorial called “${name}”.`);
  return load();
}

/** How far the tutorial in a game has come. It is kept under `lesson.ID`. */
export interface Progress {
  name: string;
  step: number;
}
