/** How replies, which come by two ways and in any order, are put together into what the page knows of a game. */
import type { GameReply, LogEntry } from '../api/types';

/** How much of the log a game opens with. The rest is fetched when it is asked for. */
export const TAIL = 400;

export interface Known {
  reply: GameReply;
  log: LogEntry[];
  /** The number of the first event that `log` covers. */
  logStart: number;
}

/** What is known from one reply alone. */
export function knownFrom(reply: GameReply): Known {
  return { reply, log: reply.events, logStart: reply.since };
}

function isOlder(reply: GameReply, than: GameReply): boolean {
  const isBehind = reply.step < than.step || (reply.step === than.step && reply.version < than.version);
  return isBehind && reply.undos <= than.undos;
}

/** At a shared screen, an answer that was on its way while the screen changed hands. */
function isForAnother(reply: GameReply, than: GameReply): boolean {
  return reply.side !== than.side && reply.held.includes(than.side ?? '');
}

/** Gives `known` itself if the reply is out of date or for other eyes. */
export function withReply(known: Known, reply: GameReply): Known {
  if (isForAnother(reply, known.reply)) return known;
  // A server that has started again may have been restored from a backup.
  if (reply.started !== known.reply.started) return knownFrom(reply);
  if (isOlder(reply, known.reply)) return known;
  // A log must have no gap.
  if (reply.since > known.reply.log_length) return knownFrom(reply);
  return {
    reply,
    log: known.log.filter((event) => event.number < reply.since).concat(reply.events),
    logStart: Math.min(known.logStart, reply.since),
  };
}

/** `events` are the whole log as it stood at the reply `asked`. They are dropped if it has been rewritten since. */
export function withWholeLog(known: Known, asked: GameReply, events: LogEntry[]): Known {
  const { reply, log } = known;
  if (asked.started !== reply.started || asked.undos !== reply.undos || asked.side !== reply.side) return known;
  return { reply, log: events.concat(log.filter((event) => event.number >= asked.log_length)), logStart: 0 };
}
