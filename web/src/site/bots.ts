/** When the bots move, and in which worker. Two tabs may both move them, since a decision that comes second is dropped. */
import { ring } from './bell';
import type { Outcome } from './calls';
import { status } from './status.svelte';
import { answering, EngineFault, withSpare, type EngineWorker } from './workers';

/** The wait after the bots have met trouble. */
const REST_MS = 5000;
/** A timer cannot count to the longest turn. */
const LONGEST_WAIT_MS = 3_600_000;
/** After these the engine has no simpler bot to ask. */
const MOST_FAULTS = 3;

/** Why each game's bots cannot go on. */
export const troubles = new Map<string, string>();
/** The games whose bots are moving, and whether they have been called for again meanwhile. */
const moving = new Map<string, boolean>();
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Tells of what a call changed, and has the bots move when they are due. */
export function followUp({ game }: Outcome): void {
  if (!game) return;
  if (game.isChanged) {
    troubles.delete(game.id);
    ring(game.id);
  }
  if (!troubles.has(game.id)) wakeIn(game.id, game.wake === undefined ? undefined : game.wake * 1000 - Date.now());
}

function wakeIn(id: string, ms: number | undefined): void {
  clearTimeout(timers.get(id));
  timers.delete(id);
  if (ms === undefined) return;
  // A hidden tab's timers are slowed, so what is due now waits for none.
  if (ms <= 0) return void wake(id);
  const timer = setTimeout(() => void wake(id), Math.min(ms, LONGEST_WAIT_MS));
  timers.set(id, timer);
}

async function wake(id: string): Promise<void> {
  if (moving.has(id)) return void moving.set(id, true);
  const before = troubles.get(id);
  try {
    do {
      moving.set(id, false);
      if (await move(id, answering)) await withSpare((spare) => move(id, spare));
    } while (moving.get(id));
    troubles.delete(id);
  } catch (error) {
    troubles.set(id, error instanceof Error ? error.message : String(error));
    wakeIn(id, REST_MS);
  }
  moving.delete(id);
  if (troubles.get(id) !== before) ring(id);
}

/** Moves the bots until none is due. Tells whether one must search, which the worker that answers the page never does. */
async function move(id: string, worker: EngineWorker): Promise<boolean> {
  for (let faults = 0; ;) {
    try {
      const moved = await worker.run((engine) => engine.moveBots(id, faults));
      if (moved.storageFault && !troubles.has(id)) status.unstored = moved.storageFault;
      followUp(moved);
      // A game that has been deleted has no bots to be in trouble.
      if (!moved.storageFault && moved.game?.wake === undefined) return false;
      if (moved.trouble) throw new Error(moved.trouble);
      if ((moved.game?.wake ?? Infinity) * 1000 > Date.now()) return false;
      faults = 0;
      if (moved.mustSearch && worker === answering) return true;
      if (moved.mustSearch) await worker.run((engine) => engine.search());
    } catch (error) {
      if (!(error instanceof EngineFault) || ++faults > MOST_FAULTS) throw error;
    }
  }
}
