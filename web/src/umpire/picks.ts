import type { MeleeFacts, MeleeTarget, UmpireFighters, UmpireSheet, UmpireUnit } from '../api/types';

/** B20: the bases that strike an enemy. `touching` is those that touch when the two stand centre to centre. */
export type Share = number | 'touching' | 'apart';

/** A unit that has been tapped, with what the players have said of it. Enemies go by their place on the sheet. */
export interface Pick {
  side: number;
  unit: number;
  facts: MeleeFacts;
  shares: Record<number, Share>;
  outflanks: Record<number, boolean>;
}

/** All that has been tapped and ticked toward the next exchange. */
export interface Picks {
  /** In the order tapped: the first is the one that acts. */
  units: Pick[];
  ticks: Record<'wood' | 'outflanked' | 'charged' | 'rough' | 'leader_near', boolean>;
  supports: [number, number];
  /** Whose turn it is, if not that of the first unit tapped. */
  active: number | null;
}

export const noPicks = (): Picks => ({
  units: [],
  ticks: { wood: false, outflanked: false, charged: false, rough: false, leader_near: false },
  supports: [0, 0],
  active: null,
});

export const unitAt = (sheet: UmpireSheet, { side, unit }: { side: number; unit: number }): UmpireUnit =>
  sheet.sides[side]!.units[unit]!;

/** B2: a sheet that gives no width means one rank of up to five, or else two. */
export const frontRank = ({ bases, width }: UmpireUnit): number =>
  Math.min(bases, width ?? (bases > 5 ? Math.ceil(bases / 2) : bases));

/** Those of the picked units that are still on the table. */
export const standing = (picks: Picks, sheet: UmpireSheet): Pick[] =>
  picks.units.filter(({ side, unit }) => {
    const listed = sheet.sides[side]?.units[unit];
    return listed?.bases && !listed.reserve;
  });

export const enemiesOf = (pick: Pick, picked: Pick[]): Pick[] => picked.filter(({ side }) => side !== pick.side);

/** What the players have chosen, or else a first guess: each faces the one opposite, and divides itself evenly. */
export function shareOf(pick: Pick, enemy: Pick, picked: Pick[], sheet: UmpireSheet): Share {
  const [friends, enemies] = [enemiesOf(enemy, picked), enemiesOf(pick, picked)];
  const chosen = pick.shares[enemy.unit];
  const unit = unitAt(sheet, pick);
  // A choice made for another line-up, or before losses, may no longer be on offer.
  const isOffered = typeof chosen === 'number' ? chosen <= unit.bases : chosen !== 'apart' || enemies.length > 1;
  if (chosen !== undefined && isOffered) return chosen;

  const own = friends.indexOf(pick);
  const faced = enemies.filter(
    (_, place) => Math.min(place, friends.length - 1) === own || Math.min(own, enemies.length - 1) === place,
  );
  if (!faced.includes(enemy)) return 'apart';
  if (faced.length === 1) return 'touching';
  return Math.max(0, Math.ceil((frontRank(unit) - faced.indexOf(enemy)) / faced.length));
}

export function targetsOf(pick: Pick, picked: Pick[], sheet: UmpireSheet): MeleeTarget[] {
  const enemies = enemiesOf(pick, picked);
  return enemies.flatMap((enemy, place) => {
    const share = shareOf(pick, enemy, picked, sheet);
    const outflanked = enemies.length > 1 ? pick.outflanks[enemy.unit] : undefined;
    return share === 'apart' ? [] : [{ unit: place, bases: share === 'touching' ? null : share, outflanked }];
  });
}

export function fightersOf(side: 0 | 1, picks: Picks, sheet: UmpireSheet): UmpireFighters {
  const picked = standing(picks, sheet);
  const fighter = (pick: Pick) => ({
    unit: pick.unit,
    facts: { ...pick.facts, targets: targetsOf(pick, picked, sheet) },
  });
  return { units: picked.filter((pick) => pick.side === side).map(fighter), supports: picks.supports[side] };
}
