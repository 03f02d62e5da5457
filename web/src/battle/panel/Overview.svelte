<!-- The panel with nothing in hand: the last dice thrown in anger, the latest events, and what the battle is for. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import Log from '../../game/Log.svelte';
  import Cited from '../../rules/Cited.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Shield from '../../ui/Shield.svelte';
  import type { Command } from '../command/command.svelte';
  import type { Happening } from '../types';
  import FightCard from './FightCard.svelte';
  import Shocks from './Shocks.svelte';

  let { command, lastCombat, happened }: { command: Command; lastCombat?: BattleScene | null; happened: Happening[] } =
    $props();
  const { game, scene } = $derived(command);
  /** Who has left the table in this turn and the two before: the table itself cannot show that. */
  const losses = $derived.by(() => {
    const since = happened.filter(({ event }) => event.type === 'turn-began').at(-3)?.entry.number ?? 0;
    const isLoss = ({ event }: Happening) => event.type === 'unit-left' || event.type === 'leader-left';
    return happened.filter((it) => it.entry.number > since && isLoss(it)).map(({ entry }) => entry);
  });
  const TITLES = { fight: 'The last fight', shooting: 'The last shot', pursuit: 'The pursuit' };
</script>

{#if game.asked === 'deploy'}
  <p>Your army stands in a sensible line. Drag any unit or leader within your zone, or accept the line as it is.</p>
{:else if game.asked === 'order' && scene.round <= 1 && !command.queue.isRunning && command.waiting.length}
  <p>Pick a lit unit to see its reach and the odds on its targets, or drag it. Double-click picks its whole line.</p>
{/if}
{#if losses.length}
  <Panel title="Lately gone from the table">
    {#each losses as { number, text } (number)}<p class="small">{lengths.within(text)}</p>{/each}
  </Panel>
{/if}
{#if game.asked === 'order'}<Shocks title="Nerve in the fights to come" tests={scene.shocks?.flat()} />{/if}
{#if scene.reserves?.length}
  <Panel title="Still to come">
    {#each scene.reserves as { side, brief }, place (place)}
      <p class="aim small"><Shield arms={game.armsOf(side)} /><span>{brief}</span></p>
    {/each}
  </Panel>
{/if}
{#if lastCombat?.fight}
  <Panel title={TITLES[lastCombat.fight.kind]}><FightCard fight={lastCombat.fight} scene={lastCombat} {game} /></Panel>
{:else}
  <Panel title="To win">
    {#each scene.sides as side (side.id)}
      <p class="aim">
        <Shield arms={game.armsOf(side.id)} /><span><b>{side.name}.</b> <Cited text={side.aim} /></span>
      </p>
    {/each}
  </Panel>
{/if}
<Panel title="Latest"><Log {game} last={6} /></Panel>

<style>
  .aim {
    display: flex;
    gap: 0.5rem;
    line-height: 1.2;
  }
</style>
