<!-- What is left of one host of an invasion. -->
<script lang="ts">
  import type { InvasionScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Panel from '../ui/Panel.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital } from '../ui/words';

  interface Props {
    game: LiveGame<InvasionScene>;
    host: InvasionScene['invasion']['hosts'][number];
    heading: string;
    /** Each unit's bases before the reinforcements came, by its index. */
    counted?: number[];
  }

  let { game, host, heading, counted }: Props = $props();
  const left = (unit: Props['host']['units'][number]) => counted?.[unit.index] ?? unit.bases;
  const isReinforced = $derived(host.units.some((unit) => unit.bases > left(unit)));
</script>

<Panel title="The host of the {game.view.sides.find(({ id }) => id === host.side)?.name}">
  {#snippet aside()}<Shield arms={game.armsOf(host.side)} />{/snippet}
  <table class="ruled small">
    <thead>
      <tr>
        <th>Unit</th>
        <th class="figure">{heading}</th>
        {#if isReinforced}<th class="figure">Fresh men</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each host.units as unit (unit.id)}
        <tr>
          <td>{capital(unit.name)}</td>
          <td class={['figure', { bad: left(unit) < unit.starting_bases }]}>{left(unit)} of {unit.starting_bases}</td>
          {#if isReinforced}<td class="figure">{unit.bases > left(unit) ? `+${unit.bases - left(unit)}` : ''}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if host.leaders_lost.length}<p class="small">Leaders lost: {host.leaders_lost.join(', ')}.</p>{/if}
</Panel>

<style>
  .figure {
    white-space: nowrap;
  }
</style>
