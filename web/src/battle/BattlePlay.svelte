<!-- A battle in its frame: one fought for itself, in an invasion, or in a campaign. -->
<script lang="ts" generics="View">
  import { untrack } from 'svelte';
  import Swords from '~icons/game-icons/crossed-swords';
  import Banner from '~icons/game-icons/knight-banner';
  import type { BattleEvent, BattleScene, LogEntry } from '../api/types';
  import Frame, { type FrameTab } from '../game/Frame.svelte';
  import type { LiveGame } from '../game/live.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import { Command } from './command/command.svelte';
  import Armies from './panel/Armies.svelte';
  import Foot from './panel/Foot.svelte';
  import Orders from './panel/Orders.svelte';
  import Score from './panel/Score.svelte';
  import PlayedTable from './PlayedTable.svelte';
  import type { Consult } from './types';

  interface Props {
    game: LiveGame<View>;
    scene: BattleScene;
    consult: Consult;
    /** Finds the battle in any of the game's views. */
    sceneOf: (view: View) => BattleScene | null | undefined;
    /** Finds the battle's event in a line of the game's log. */
    eventOf: (entry: LogEntry) => BattleEvent | undefined;
    tabs?: FrameTab[];
  }

  let { game, scene, consult, sceneOf, eventOf, tabs = [] }: Props = $props();
  let tab = $state('orders');
  let lastCombat = $state.raw<BattleScene | null | undefined>();

  // When a campaign's battle ends, its scene goes a moment before this component does.
  let lastScene = untrack(() => scene);
  const shown = $derived((lastScene = scene ?? lastScene));
  const command = untrack(
    () =>
      new Command(
        game,
        () => shown,
        (query) => consult(query),
      ),
  );

  const happened = $derived.by(() => {
    const end = game.isPresent
      ? game.log.length
      : game.log.findLastIndex(({ number }) => number < game.playback.at) + 1;
    const all = game.log.slice(Math.max(0, end - 400), end).flatMap((entry) => {
      const event = eventOf(entry);
      return event ? [{ event, entry }] : [];
    });
    return all.slice(all.slice(0, -1).findLastIndex(({ event }) => event.type === 'battle-ended') + 1);
  });

  /** The last strike of this turn or the one before. The scene just after it holds all the dice of its combat. */
  const lastStrike = $derived.by(() => {
    const turns = happened.filter(({ event }) => event.type === 'turn-began');
    const number = happened.findLast(({ event }) => event.type === 'struck')?.entry.number;
    return !shown.fight && number !== undefined && number > (turns.at(-2)?.entry.number ?? 0) ? number : undefined;
  });

  $effect(() => {
    const number = lastStrike;
    lastCombat = undefined;
    if (number !== undefined)
      untrack(() => game.sceneAfter(number + 1)).then(
        (view) => number === lastStrike && (lastCombat = sceneOf(view)),
        () => undefined,
      );
  });

  /** A split, a re-roll and the choice of a fight are answered in the panel. */
  const isAskedInPanel = $derived(!!command.settler.order && !command.settler.isOn);

  $effect(() => {
    if (command.selected.length || isAskedInPanel) tab = 'orders';
  });
</script>

{#snippet orders()}<Orders {command} {lastCombat} {happened} />{/snippet}
{#snippet armies()}<Armies {command} onshow={(id) => (command.select([id]), (tab = 'orders'))} />{/snippet}

<Frame
  {game}
  bind:tab
  tabs={[
    { id: 'orders', name: 'Orders', icon: Swords, content: orders },
    { id: 'armies', name: 'Armies', icon: Banner, content: armies },
    ...tabs,
  ]}
  needsRoom={isAskedInPanel}
  describe={() => lengths.within(command.hint?.text ?? '…')}
>
  {#snippet strip()}<Score scene={shown} {game} />{/snippet}
  {#snippet board()}<PlayedTable {command} {happened} />{/snippet}
  {#snippet foot()}<Foot {command} />{/snippet}
</Frame>
