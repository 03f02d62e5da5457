import type { Happening } from '../news';
import type { Realm } from '../realm';

/** Another house's yes or no. Its own terms come as a question instead. */
export interface Reply {
  number: number;
  text: string;
  house: string;
  isStruck: boolean;
}

/** The first of these events that answers an offer of the viewer's. */
export function replyAmong(events: Happening[], { scene, own }: Realm): Reply | undefined {
  for (const event of events) {
    if (event.type !== 'bargain-struck' && event.type !== 'bargain-declined') continue;
    const isStruck = event.type === 'bargain-struck';
    const [from, to] = isStruck ? [event.bargain.from, event.bargain.to] : [event.from, event.house];
    const house = scene.houses[to]?.id;
    if (house && own && scene.houses[from] === own) return { number: event.number, text: event.text, house, isStruck };
  }
  return undefined;
}
