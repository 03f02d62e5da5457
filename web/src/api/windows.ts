/**
 * A browser opens only six connections to one server, for all its windows together, and a live stream holds one. So the
 * windows tell each other when they want a stream, and only those that asked last have one.
 */
const MOST_STREAMS = 4;

/** Calls `allow` at once, and whenever this window gains or loses its turn, until the function returned is called. */
export function shareStreams(allow: (mayStream: boolean) => void): () => void {
  const [channel, id, done] = [new BroadcastChannel('michaelmas.streams'), Math.random(), new AbortController()];
  /** The windows that have asked since this one did. */
  const later = new Set<number>();
  let mayStream: boolean | undefined;

  function decide() {
    if (mayStream !== later.size < MOST_STREAMS) allow((mayStream = later.size < MOST_STREAMS));
  }

  function ask() {
    later.clear();
    channel.postMessage({ id, wants: true });
    decide();
  }

  const leave = () => channel.postMessage({ id, wants: false });
  channel.onmessage = ({ data }: MessageEvent<{ id: number; wants: boolean }>) => {
    if (data.wants) later.add(data.id);
    else later.delete(data.id);
    decide();
  };
  addEventListener('focus', ask, done);
  addEventListener('pagehide', leave, done);
  ask();

  return () => {
    leave();
    channel.close();
    done.abort();
  };
}
