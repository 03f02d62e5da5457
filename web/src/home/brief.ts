/** A listed game in words. */
import type { GameBrief } from '../api/types';
import { spelt } from '../ui/words';

export function players({ seats, held }: GameBrief): string {
  const who = ({ side, seat, player }: GameBrief['seats'][number]) =>
    player || (seat !== 'human' ? spelt(seat) : held.length === 1 && held[0] === side ? 'you' : '');
  return seats
    .map((seat) => (who(seat) ? `${seat.name} (${who(seat)})` : seat.name))
    .join(seats.length === 2 ? ' against ' : ', ');
}

export function ago(seconds: number): string {
  const minutes = Math.max(0, Date.now() / 1000 - seconds) / 60;
  const [count, unit] =
    minutes < 60
      ? [minutes, 'minute' as const]
      : minutes < 1440
        ? [minutes / 60, 'hour' as const]
        : [minutes / 1440, 'day' as const];
  return minutes < 1
    ? 'just now'
    : new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(count), unit);
}
