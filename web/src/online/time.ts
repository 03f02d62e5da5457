import { counted } from '../ui/words';

const UNITS = [
  [86_400, 'day'],
  [3600, 'hour'],
  [60, 'minute'],
] as const;

/** The times for a turn that the host is offered, in seconds. */
export const TURN_TIMES = [120, 300, 900, 3600, 43_200, 86_400, 172_800, 259_200, 604_800];

/** In the largest unit of which there are two, or exactly one. */
export function span(seconds: number): string {
  const [size, unit] = UNITS.find(([size]) => seconds >= 2 * size || seconds === size) ?? [1, 'second'];
  return counted(Math.floor(seconds / size), unit);
}

export function timeOf(seconds: number): string {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ day: 'numeric', month: 'short' } as const);
  return date.toLocaleString(undefined, { ...day, hour: '2-digit', minute: '2-digit' });
}
