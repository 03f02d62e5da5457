<!-- B13, B15: whom a leader is with, or how he was lost. -->
<script lang="ts">
  import type { BattleLeaderExit, UmpireSide } from '../api/types';
  import { capital } from '../ui/words';
  import type { Book } from './book.svelte';

  let { book, force, side, leader }: { book: Book; force: UmpireSide; side: number; leader: number } = $props();
  const { name, unit = null, lost = null } = $derived(force.leaders[leader]!);
  const LOTS: Record<BattleLeaderExit, string> = {
    fallen: 'has fallen',
    captured: 'is captured',
    'fled-table': 'was carried off',
    escaped: 'has escaped',
  };

  const isLed = (place: number) => force.leaders.some((it, other) => other !== leader && !it.lost && it.unit === place);

  function post(to: number | BattleLeaderExit | null) {
    if (typeof to === 'string' && !lost) return void book.enter({ type: 'leader-lost', side, leader, how: to });
    const change = typeof to === 'string' ? { lost: to } : { lost: null, unit: to };
    book.amend(({ sides }) => Object.assign(sides[side]!.leaders[leader]!, change));
  }
</script>

<label class={['row spread', { bad: lost && lost !== 'escaped' }]}>
  {capital(name)}
  <select bind:value={() => lost ?? unit, post}>
    <option value={null}>stands alone</option>
    {#each force.units as other, place (place)}
      {#if other.bases && !isLed(place)}<option value={place}>with the {other.name}</option>{/if}
    {/each}
    {#each Object.entries(LOTS) as [how, words] (how)}<option value={how}>{words}</option>{/each}
  </select>
</label>
