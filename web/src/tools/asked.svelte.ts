import { api, messageOf } from '../api/client';

/** The server's answer to a question that changes as the player does. The last answer stays until the next arrives. */
export class Asked<Answer> {
  value = $state.raw<Answer>();
  fault = $state('');
  isWaiting = $state(false);

  /** Make it while a component starts. `question` gives the request's body. */
  constructor(path: string, question: () => unknown) {
    $effect(() => {
      const body = $state.snapshot(question());
      const leaving = new AbortController();
      const settle = (value: Answer | undefined, fault: string) => {
        if (!leaving.signal.aborted) [this.value, this.fault, this.isWaiting] = [value, fault, false];
      };
      this.isWaiting = true;
      api<Answer>(path, { body, signal: leaving.signal }).then(
        (value) => settle(value, ''),
        (error: unknown) => settle(undefined, messageOf(error)),
      );
      return () => leaving.abort();
    });
  }
}
