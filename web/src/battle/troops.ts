import Axe from '~icons/game-icons/battle-axe';
import Sword from '~icons/game-icons/broadsword';
import Crossbow from '~icons/game-icons/crossbow';
import Bow from '~icons/game-icons/high-shot';
import Horse from '~icons/game-icons/horse-head';
import Pike from '~icons/game-icons/pikeman';
import Pitchfork from '~icons/game-icons/pitchfork';
import Sling from '~icons/game-icons/sling';
import Spears from '~icons/game-icons/spears';
import Javelin from '~icons/game-icons/thrown-spear';
import type { Icon } from '../ui/icon';
import { capital, counted } from '../ui/words';
import type { Unit } from './types';

type Profile = Unit['profile'];

const MISSILES = { bow: Bow, crossbow: Crossbow, javelin: Javelin, sling: Sling };

export function troopIcon({ arm, missile, grade, shields, pikes }: Profile): Icon {
  if (arm === 'cavalry') return Horse;
  if (pikes) return Pike;
  if (missile) return MISSILES[missile];
  return grade === 'poor' ? Pitchfork : grade === 'trained' ? Spears : shields ? Sword : Axe;
}

/** "Skilled cavalry, shields" */
export function troopWords({ grade, arm, missile, shields, pikes, feigns }: Profile): string {
  return [
    `${capital(grade)} ${arm}`,
    missile && `${missile}s`,
    shields && 'shields',
    pikes && 'pikes',
    feigns && 'Feigned Flight',
  ]
    .filter(Boolean)
    .join(', ');
}

export function stateWords(unit: Unit): string[] {
  const states = {
    fleeing: unit.fleeing,
    'in a fight': unit.engaged,
    'has charged': unit.charged,
    'in shieldwall': unit.shieldwall && !unit.profile.pikes,
    braced: unit.shieldwall && unit.profile.pikes,
    'open to a flank or rear charge': unit.dangers?.threats?.length,
    pinned: unit.dangers?.pinned,
    supporting: unit.supporting,
    'one spare wound': unit.wounds > 0,
    small: unit.small,
    'yet to roll': unit.must_roll,
  };
  return Object.entries(states).flatMap(([word, holds]) => (holds ? [word] : []));
}

/** All that the drawing of a unit shows, for those who cannot see it. */
export function spoken(unit: Unit): string {
  return [capital(unit.name), counted(unit.bases, 'base'), ...stateWords(unit)].join(', ');
}

/**
 * As much of a name as fits, dropping words from its start: "Norman Knights II", "Knights II". If what is left would
 * do for one of the `others` too, a word that is the unit's own is better: "Swabian" for "Swabian knights".
 */
export function shortName(name: string, others: string[], fits: (text: string) => boolean): string {
  let words = name.split(' ');
  while (!fits(capital(words.join(' '))) && words.length > 1) words = words.slice(1);
  while (words.length > 1 && /^(of|the)$/.test(words[0] ?? '')) words = words.slice(1);
  const short = capital(words.join(' '));
  const isOwn = (text: string) =>
    !others.some((other) => ` ${other} `.toLowerCase().includes(` ${text} `.toLowerCase()));
  const [first = ''] = capital(name).split(' ');
  if (!isOwn(short) && isOwn(first) && fits(first)) return first;
  return fits(short) && !/^[IVX]+$/.test(short) ? short : '';
}
