import { api, messageOf } from '../api/client';
import type { OddsAnswer, OddsRequest } from '../api/types';

/** The server's answer to a question that changes as the player does. The last answer stays until the next arrives. */
export class Asked<Answer> {
  value = $state.raw<Answer>();
  fault = $state('');
  isWaiting = $state(false);

  /** Make it while a component starts. `ask` is called again whenever what it read changes. */
  constructor(ask: (signal: AbortSignal) => Promise<Answer>) {
    $effect(() => {
      const leaving = new AbortController();
      const settle = (value: Answer | undefined, fault: string) => {
        if (!leaving.signal.aborted) [this.value, this.fault, this.isWaiting] = [value, fault, false];
      };
      this.isWaiting = true;
      ask(leaving.signal).then(
        (value) => settle(value, ''),
        (error: unknown) => settle(undefined, messageOf(error)),
      );
      return () => leaving.abort();
    });
  }
}

/** The odds of one kind of question, which the server answers in kind. */
export function askOdds<Kind extends OddsRequest['type']>(question: () => OddsRequest & { type: Kind }) {
  type Answer = Extract<OddsAnswer, { type: Kind }>;
  return new Asked((signal) => api.post('/odds', { body: question(), signal }) as Promise<Answer>);
}
