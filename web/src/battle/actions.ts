import Bandage from '~icons/game-icons/bandage-roll';
import Boots from '~icons/game-icons/boot-prints';
import Swords from '~icons/game-icons/crossed-swords';
import Door from '~icons/game-icons/exit-door';
import Flame from '~icons/game-icons/flame';
import Bow from '~icons/game-icons/high-shot';
import Banner from '~icons/game-icons/knight-banner';
import Return from '~icons/game-icons/return-arrow';
import Shield from '~icons/game-icons/round-shield';
import Hands from '~icons/game-icons/shaking-hands';
import Sprint from '~icons/game-icons/sprint';
import type { BattleScene } from '../api/types';
import type { Icon } from '../ui/icon';
import { capital, percent } from '../ui/words';
import type { Action } from './types';

const ICONS: Record<string, Icon> = {
  charge: Swords,
  shoot: Bow,
  march: Sprint,
  regroup: Bandage,
  support: Hands,
  shieldwall: Shield,
  feign: Return,
  burn: Flame,
  leave: Door,
  join: Banner,
};

export const actionIcon = (verb: string): Icon => ICONS[verb] ?? Boots;

/** The odds of an action in a few words each, the chief one first. */
export function oddsOf({ chance, fight, strike, verb }: Action): string[] {
  const arrives = chance != null && `${percent(chance)} ${verb === 'burn' ? 'to burn' : 'to reach'}`;
  return [fight && `${percent(fight.wins)} to win`, strike && `${strike.mean.toFixed(1)} wounds`, arrives].filter(
    (it) => typeof it === 'string',
  );
}

/** An order line in words, for a hint. */
export function describeOrder(order: string, scene: BattleScene): string {
  const [verb = '', ...words] = order.split(' ');
  const name = (id?: string) => {
    const unit = scene.units.find((it) => it.id === id);
    return unit ? `the ${unit.name}` : ([...scene.leaders, ...scene.ground].find((it) => it.id === id)?.name ?? '');
  };
  const [who, whom] = [name(words[0]), name(words[1])];
  const sentences: Record<string, string> = {
    activate: `roll for ${who}`,
    move: `move ${who} to the place marked on the table`,
    place: `stand ${who} at the place marked on the table`,
    advance: `advance ${who}${words[1] ? ` by ${words[1]}″` : ''}`,
    turn: `turn ${who} by ${words[1]}°`,
    march: `a Forced March for ${who}, to the place marked on the table`,
    charge: `charge ${whom} with ${who}`,
    shoot: `${words.includes('from') ? 'move, and ' : ''}shoot at ${whom} with ${who}`,
    reform: `reform ${who}`,
    regroup: `regroup ${who}`,
    support: `have ${who} support a fight`,
    shieldwall: `form ${who} into a shieldwall`,
    feign: `feign flight with ${who}`,
    leave: `take ${who} off the table`,
    burn: `have ${who} set fire to ${whom}`,
    join: `have ${who} join ${whom}`,
    fight: `begin with the fight of ${who}`,
    split: `put ${words[0]} re-rolls to attack and ${words[1]} to armour`,
    reroll: `throw again the dice that show ${words.join(', ')}`,
    inspire: 'inspire them, and roll again',
    chase: 'give chase',
    hold: 'try to hold them back',
    ready: 'accept the line as it stands',
    end: 'end the phase',
    pass: 'leave things as they are',
  };
  return `${capital(sentences[verb] ?? order)}.`;
}
