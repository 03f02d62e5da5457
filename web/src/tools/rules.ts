import type { BattleRules, Catalogue } from '../api/types';

/** The rules that a player has chosen for a tool. */
export interface HouseRules {
  /** The id of a set that is saved on the server. */
  saved: string | null;
  file: { name: string; rules: BattleRules } | null;
  zeroHolds: boolean;
  /** Missing from a choice that was kept before there was a full game, which so stays basic. */
  full?: boolean;
}

export const builtInRules = (): HouseRules => ({ saved: null, file: null, zeroHolds: false, full: true });

export const savedRules = ({ battle_rules, own }: Catalogue): Catalogue['battle_rules'] =>
  battle_rules.filter(({ id }) => own.some((file) => file.kind === 'rules' && file.id === id));

/** The numbers to send with a question. The built-in ones need not be sent. */
export const numbersOf = ({ saved, file }: HouseRules, catalogue: Catalogue): BattleRules | undefined =>
  file?.rules ?? savedRules(catalogue).find(({ id }) => id === saved)?.rules;
