/** The server sends a comment every 15 seconds, so a longer silence is a dead line. */
const SILENCE = 40_000;

/** Reads server-sent events until the stream ends. `EventSource` will not do, for it cannot send a token. */
export async function listen(stream: Response, hear: (event: string, data: string) => void): Promise<void> {
  const reader = stream.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  while (reader) {
    const watch = setTimeout(() => void reader.cancel(), SILENCE);
    const { done, value } = await reader.read().finally(() => clearTimeout(watch));
    if (done) return;
    const messages = (unread + value).split('\n\n');
    unread = messages.pop() ?? '';
    for (const lines of messages.map((message) => message.split('\n'))) {
      const field = (name: string) =>
        lines.filter((line) => line.startsWith(name)).map((line) => line.slice(name.length).trim());
      const data = field('data:');
      if (data.length) hear(field('event:')[0] ?? 'message', data.join('\n'));
    }
  }
}
