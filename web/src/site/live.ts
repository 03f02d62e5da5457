/** A game's live stream, as the server would send it. */
import type { GameReply } from '../api/types';
import { nextRing } from './bell';
import type { Answer } from './calls';

/** The least time between two replies, so that a run of bots' moves comes as one. */
const PACE_MS = 40;
/** The reader takes a long silence for a dead line. */
const COMMENT_MS = 15_000;

type Look = (query: string) => Promise<Answer>;

/** Gives the first answer itself if that is a refusal. */
export async function follow(id: string, query: string, look: Look, leaving: AbortSignal): Promise<Response | Answer> {
  const over = new AbortController();
  leaving.addEventListener('abort', () => over.abort(), over);
  // Listening begins before each look, so that no change falls between the two.
  let rung = nextRing(id, over.signal);
  let answer = await look(query).catch((error: unknown) => {
    over.abort();
    throw error;
  });
  if (answer.status !== 200) return (over.abort(), answer);

  async function pour(send: (text: string) => void): Promise<void> {
    const place = new URLSearchParams(query);
    while (answer.status === 200) {
      const text = new TextDecoder().decode(answer.bytes);
      send(`data: ${text}\n\n`);
      const { log_length, undos, started } = JSON.parse(text) as GameReply;
      for (const [name, value] of Object.entries({ since: log_length, undos, started })) place.set(name, `${value}`);
      await Promise.all([rung, new Promise((done) => setTimeout(done, PACE_MS))]);
      if (over.signal.aborted) return;
      rung = nextRing(id, over.signal);
      answer = await look(place.toString());
    }
    if (answer.status < 500) send(`event: closed\ndata: ${new TextDecoder().decode(answer.bytes)}\n\n`);
  }

  let isCancelled = false;
  const stream = new ReadableStream<Uint8Array>({
    start(reader) {
      const send = (text: string) => isCancelled || reader.enqueue(new TextEncoder().encode(text));
      const comments = setInterval(() => send(':\n\n'), COMMENT_MS);
      const end = () => {
        clearInterval(comments);
        over.abort();
        if (!isCancelled) reader.close();
      };
      // The reader comes back by itself after any end but `closed`.
      pour(send).then(end, end);
    },
    cancel() {
      isCancelled = true;
      over.abort();
    },
  });
  return new Response(stream, { headers: { 'Content-Type': 'text/event-stream' } });
}
