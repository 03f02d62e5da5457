/** The picture and the colour of each kind of card. */
import Bandit from '~icons/game-icons/bandit';
import Chain from '~icons/game-icons/breaking-chain';
import Candle from '~icons/game-icons/candle-skull';
import Coins from '~icons/game-icons/coins-pile';
import Hood from '~icons/game-icons/hooded-figure';
import Kneeling from '~icons/game-icons/kneeling';
import Gate from '~icons/game-icons/medieval-gate';
import Knight from '~icons/game-icons/mounted-knight';
import Pikeman from '~icons/game-icons/pikeman';
import Poison from '~icons/game-icons/poison-bottle';
import Rat from '~icons/game-icons/rat';
import Tatters from '~icons/game-icons/tattered-banner';
import Torch from '~icons/game-icons/torch';
import Trowel from '~icons/game-icons/trowel';
import Pick from '~icons/game-icons/war-pick';
import type { CardEffect } from '../../api/types';
import type { Icon } from '../../ui/icon';

const GAIN = 'var(--vert)';
const MEN = 'var(--azure)';
const WAR = 'var(--gules)';
const TREACHERY = 'var(--sable)';
const CHURCH = 'var(--purpure)';

export const FACES: Record<CardEffect, { Picture: Icon; tincture: string }> = {
  silver: { Picture: Coins, tincture: GAIN },
  homage: { Picture: Kneeling, tincture: GAIN },
  masons: { Picture: Trowel, tincture: GAIN },
  knights: { Picture: Knight, tincture: MEN },
  mercenaries: { Picture: Pikeman, tincture: MEN },
  escape: { Picture: Chain, tincture: MEN },
  gate: { Picture: Gate, tincture: WAR },
  mine: { Picture: Pick, tincture: WAR },
  sickness: { Picture: Rat, tincture: WAR },
  desertion: { Picture: Tatters, tincture: WAR },
  revolt: { Picture: Torch, tincture: TREACHERY },
  poison: { Picture: Poison, tincture: TREACHERY },
  robbers: { Picture: Bandit, tincture: TREACHERY },
  spy: { Picture: Hood, tincture: TREACHERY },
  ban: { Picture: Candle, tincture: CHURCH },
};
