import { expect, test } from 'vitest';
import type { GameReply, LogEntry } from '../api/types';
import { knownFrom, withReply, withWholeLog, type Known } from './merge';
import { firstOpenEvent } from './secrets';

const entries = (from: number, to: number, text = 'first'): LogEntry[] =>
  Array.from({ length: to - from }, (_, place) => ({ number: from + place, text }) as LogEntry);

/** The reply at `step`, with the events from `since` to `to`. */
function reply(step: number, since: number, to: number, more: Partial<GameReply> = {}): GameReply {
  const events = entries(since, to, more.undos ? 'second' : 'first');
  const usual = { step, version: step, undos: 0, side: 'normans', held: ['normans'], since, log_length: to, events };
  return { ...usual, ...more } as GameReply;
}

const numbers = ({ log }: Known) => log.map(({ number }) => number);
const opened = knownFrom(reply(1, 2, 4));

test('new events are added to the log', () => {
  const known = withReply(opened, reply(2, 4, 6));
  expect([numbers(known), known.logStart, known.reply.step]).toEqual([[2, 3, 4, 5], 2, 2]);
});

test('in whatever order the answers and the stream arrive, each event is there once', () => {
  const [first, second, both] = [reply(2, 4, 6), reply(3, 6, 7), reply(3, 4, 7)];
  for (const arrivals of [
    [first, first, second, second],
    [both, first, second],
    [first, second, first, both],
  ]) {
    const known = arrivals.reduce(withReply, opened);
    expect([numbers(known), known.reply.step]).toEqual([[2, 3, 4, 5, 6], 3]);
  }
});

test('within one step, the higher version counts', () => {
  const joined = withReply(opened, reply(1, 4, 4, { version: 5, talk_length: 1 }));
  expect(joined.reply.talk_length).toBe(1);
  expect(withReply(joined, reply(1, 4, 4, { version: 4 }))).toBe(joined);
});

test('an undo cuts the log back, also to before the part that was fetched', () => {
  const known = withReply(opened, reply(3, 3, 5, { undos: 1 }));
  expect(known.log.map(({ text }) => text)).toEqual(['first', 'second', 'second']);
  const earlier = withReply(known, reply(4, 1, 1, { undos: 2 }));
  expect([numbers(earlier), earlier.logStart]).toEqual([[], 1]);
});

test('a late answer does not bring back what was undone', () => {
  const undone = withReply(opened, reply(3, 4, 4, { undos: 1 }));
  expect(withReply(undone, reply(2, 4, 6))).toBe(undone);
});

test('a server that has started again is believed, though it is behind the page', () => {
  const known = withReply(knownFrom(reply(9, 0, 22, { started: 1 })), reply(1, 0, 2, { started: 2 }));
  expect([numbers(known), known.reply.step]).toEqual([[0, 1], 1]);
});

test('a reply that leaves a gap starts the log anew', () => {
  const known = withReply(opened, reply(9, 20, 22));
  expect([numbers(known), known.logStart]).toEqual([[20, 21], 20]);
});

test('a shared screen drops a reply for its other side, but follows a seat that is taken from it', () => {
  const held = ['normans', 'saxons'];
  const shared = knownFrom(reply(1, 0, 1, { held }));
  expect(withReply(shared, reply(2, 1, 2, { held, side: 'saxons' }))).toBe(shared);
  expect(withReply(shared, reply(2, 1, 2, { held: ['saxons'], side: 'saxons' })).reply.side).toBe('saxons');
});

test('the whole log goes before what has come since it was asked for, unless that was an undo or a handover', () => {
  const whole = (later: Known) => withWholeLog(later, opened.reply, entries(0, 4));
  const known = whole(withReply(opened, reply(2, 4, 6)));
  expect([numbers(known), known.logStart]).toEqual([[0, 1, 2, 3, 4, 5], 0]);
  for (const later of [reply(2, 3, 3, { undos: 1 }), reply(2, 2, 4, { side: 'saxons' })].map(knownFrom))
    expect(whole(later)).toBe(later);
});

test('rivals at one screen are shown nothing from before the battle that they are fighting', () => {
  const view = { engagement: { forces: [{ method: 'fight' }, { method: 'fight' }] } };
  const fighting = reply(1, 0, 9, { kind: 'campaign', held: ['wettins', 'ascanians'], view });
  const log = (...types: string[]) => types.map((type, number) => ({ type, number }) as unknown as LogEntry);
  const earlier = ['task-dealt', 'army-attacked', 'deployment-began', 'gifts-sealed', 'army-attacked'];
  expect(firstOpenEvent(fighting, log(...earlier, 'method-chosen', 'deployment-began', 'moved'))).toBe(6);
  expect(firstOpenEvent(fighting, log(...earlier, 'method-chosen'))).toBe(9);
  expect(firstOpenEvent({ ...fighting, held: ['wettins'] }, log(...earlier))).toBeNull();
});
