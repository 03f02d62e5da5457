import type { ArmyList, Profile } from '../api/types';

/** A unit as the odds page holds it: a type from a list, whose profile the player may then change. */
export interface Troop {
  army: string;
  name: string;
  profile: Profile;
  bases: number;
  wounds: number;
}

/** The named type, or failing that the army's first. */
export function troopOf(armies: ArmyList[], army: string, name?: string): Troop {
  const list = armies.find(({ id }) => id === army) ?? armies[0]!;
  const type = list.units.find((unit) => unit.name === name) ?? list.units[0]!;
  return { army: list.id, name: type.name, profile: { ...type.profile }, bases: type.bases.usual, wounds: 0 };
}

export function unitOf({ name, profile, bases, wounds }: Troop): Omit<Troop, 'army'> {
  return { name, profile, bases, wounds };
}

/** B33: only the full game knows pikes. */
export const hasPikes = ({ pikes }: Profile, isFull = false): boolean => isFull && !!pikes;

/** B12, B33: pikes brace as others form a shieldwall. */
export const canFormShieldwall = (profile: Profile, isFull = false): boolean =>
  profile.arm === 'foot' && (profile.shields || hasPikes(profile, isFull));
