import Anchor from '~icons/game-icons/anchor';
import Tent from '~icons/game-icons/barracks-tent';
import Helm from '~icons/game-icons/black-knight-helm';
import Dice from '~icons/game-icons/rolling-dices';
import Boots from '~icons/game-icons/boot-prints';
import Chain from '~icons/game-icons/breaking-chain';
import Church from '~icons/game-icons/church';
import Axes from '~icons/game-icons/crossed-axes';
import Swords from '~icons/game-icons/crossed-swords';
import Crown from '~icons/game-icons/crown';
import Ship from '~icons/game-icons/drakkar';
import Flag from '~icons/game-icons/flying-flag';
import Hourglass from '~icons/game-icons/hourglass';
import Banner from '~icons/game-icons/knight-banner';
import Ladder from '~icons/game-icons/ladder';
import Rings from '~icons/game-icons/linked-rings';
import Pass from '~icons/game-icons/mountain-road';
import Book from '~icons/game-icons/open-book';
import Mitre from '~icons/game-icons/pope-crown';
import Shield from '~icons/game-icons/shield';
import Hands from '~icons/game-icons/shaking-hands';
import Fire from '~icons/game-icons/small-fire';
import Snow from '~icons/game-icons/snowflake-2';
import Throne from '~icons/game-icons/stone-throne';
import Tatters from '~icons/game-icons/tattered-banner';
import Trebuchet from '~icons/game-icons/trebuchet';
import Coins from '~icons/game-icons/two-coins';
import Seal from '~icons/game-icons/wax-seal';
import Wall from '~icons/game-icons/stone-wall';
import Halt from '~icons/game-icons/halt';
import Horn from '~icons/game-icons/hunting-horn';
import Gate from '~icons/game-icons/medieval-gate';
import Manacles from '~icons/game-icons/manacles';
import Knight from '~icons/game-icons/mounted-knight';
import Signpost from '~icons/game-icons/direction-sign';
import Keep from '~icons/game-icons/tower-flag';
import Watchtower from '~icons/game-icons/watchtower';
import Bridge from '~icons/game-icons/stone-bridge';
import Broken from '~icons/game-icons/broken-shield';
import Cards from '~icons/game-icons/poker-hand';
import Castle from '~icons/game-icons/castle';
import Scroll from '~icons/game-icons/tied-scroll';
import Bell from '~icons/game-icons/ringing-bell';
import type { CampaignChoice, CampaignEvent } from '../api/types';
import type { Icon } from '../ui/icon';

/** By the kind of an order, an opportunity's kind, a bargain's term, an ally's tie or a town's badge. */
const ICONS: Record<string, Icon> = {
  abandon: Tatters,
  alarm: Hourglass,
  attack: Swords,
  besiege: Trebuchet,
  captive: Chain,
  coronation: Throne,
  crown: Crown,
  diet: Bell,
  disband: Tatters,
  elect: Crown,
  elector: Crown,
  end: Hourglass,
  exchange: Hands,
  feud: Axes,
  fief: Castle,
  forfeit: Coins,
  fortify: Wall,
  give: Coins,
  halt: Halt,
  hearten: Flag,
  help: Swords,
  leave: Bridge,
  march: Boots,
  marriage: Rings,
  marry: Rings,
  match: Rings,
  offer: Scroll,
  pass: Shield,
  play: Cards,
  plunder: Fire,
  port: Anchor,
  post: Mitre,
  propose: Rings,
  raise: Banner,
  ransom: Chain,
  reinforce: Tent,
  relieve: Swords,
  renounce: Broken,
  reserve: Watchtower,
  rest: Hourglass,
  sail: Ship,
  sally: Knight,
  seat: Keep,
  send: Signpost,
  serve: Pass,
  shelter: Gate,
  stand: Church,
  storm: Ladder,
  study: Book,
  terms: Flag,
  trade: Chain,
  truce: Hands,
  vote: Crown,
  winter: Snow,
  withdraw: Boots,
};

export function iconOf(word: string): Icon {
  return ICONS[word] ?? Seal;
}

export function iconOfChoice({ structured }: CampaignChoice): Icon {
  if (structured.type !== 'method') return iconOf(structured.type);
  return { fight: Swords, captain: Helm, tabletop: Dice }[structured.method];
}

/** For news that has no dice to show. */
const EVENTS: Partial<Record<CampaignEvent['type'], Icon>> = {
  'area-robbed': Fire,
  'army-attacked': Swords,
  'army-called': Horn,
  'army-disbanded': Tatters,
  'army-marched': Boots,
  'army-raised': Banner,
  'army-sailed': Ship,
  'army-sheltered': Gate,
  'bargain-declined': Scroll,
  'bargain-struck': Hands,
  'battle-decided': Swords,
  'captive-freed': Chain,
  'captive-ransomed': Chain,
  'commander-tested': Tatters,
  'commanders-captured': Manacles,
  'dues-settled': Coins,
  'faith-broken': Broken,
  'fell-back': Boots,
  'fief-revolted': Fire,
  'fortress-submitted': Flag,
  'fortress-taken': Ladder,
  'house-assessed': Coins,
  'house-demoralised': Tatters,
  'intrigue-played': Cards,
  'intrigue-seen': Cards,
  'king-crowned': Crown,
  'king-elected': Crown,
  'marks-given': Coins,
  'match-made': Rings,
  'men-lost': Tatters,
  'number-held': Hourglass,
  'objective-set': Halt,
  'penance-paid': Coins,
  'quarters-left': Snow,
  'seat-sacked': Fire,
  'siege-lifted': Tatters,
  'studies-ended': Book,
  'terms-agreed': Flag,
  'throne-emptied': Throne,
  'truce-agreed': Hands,
  'votes-counted': Crown,
  'walls-mined': Trebuchet,
  'wedding-held': Rings,
};

export function iconOfEvent({ type }: CampaignEvent): Icon {
  return EVENTS[type] ?? Seal;
}
