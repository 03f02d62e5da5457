/** The engine's workers: one that answers the page, and spare ones for long thinking. */
import { wrap, type Remote } from 'comlink';
import { status } from './status.svelte';
import type { Calls } from './worker';

/** The engine failed in the middle of a call. What it had stored stands. */
export class EngineFault extends Error {}

interface Running {
  worker: Worker;
  calls: Remote<Calls>;
}

export class EngineWorker {
  #running?: Running;
  #last: Promise<unknown> = Promise.resolve();

  /** Makes calls in turn, so that a fault costs only the one that met it. The next starts the engine again. */
  run<T>(call: (calls: Remote<Calls>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const done = this.#last.then(async () => {
      signal?.throwIfAborted();
      const { worker, calls } = (this.#running ??= await start());
      return unlessDead(worker, call(calls)).catch((error: unknown) => {
        this.stop();
        throw new EngineFault(error instanceof Error ? error.message : String(error));
      });
    });
    this.#last = done.catch(() => undefined);
    return done;
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

let compiled: WebAssembly.Module | undefined;

async function start(): Promise<Running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const calls = wrap<Calls>(worker);
  status.isFetching = true;
  try {
    compiled = await unlessDead(worker, calls.start(compiled));
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    status.isFetching = false;
  }
  status.hasEngine = true;
  return { worker, calls };
}

function unlessDead<T>(worker: Worker, answer: Promise<T>): Promise<T> {
  return new Promise((settle, fail) => {
    worker.onerror = (event) => {
      event.preventDefault();
      fail(new Error(event.message || 'the worker did not start'));
    };
    answer.then(settle, fail);
  });
}

export const answering = new EngineWorker();
let idle: EngineWorker | undefined;

/** Lends a worker that is doing nothing else. */
export async function withSpare<T>(work: (spare: EngineWorker) => Promise<T>): Promise<T> {
  const spare = idle ?? new EngineWorker();
  idle = undefined;
  try {
    return await work(spare);
  } finally {
    if (idle) spare.stop();
    else idle = spare;
  }
}
