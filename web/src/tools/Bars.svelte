<!-- The chance of each count, as a bar and a figure. -->
<script lang="ts">
  import type { OddsSpread } from '../api/types';
  import Meter from '../ui/Meter.svelte';
  import { share } from './share';

  let { spread, title, isExact }: { spread: OddsSpread; title: string; isExact?: boolean } = $props();
  const tallest = $derived(Math.max(...spread.chances.map(({ value }) => value)));
  const orMore = (count: number) => spread.chances.slice(count).reduce((sum, { value }) => sum + value, 0);
</script>

<table class="ruled">
  <thead>
    <tr>
      <th colspan="2">{title}, {spread.mean.value.toFixed(2)} on average</th>
      <th class="figure">Chance</th>
      <th class="figure">Or more</th>
    </tr>
  </thead>
  <tbody>
    {#each spread.chances as chance, count (count)}
      <tr>
        <th scope="row">{count}</th>
        <td class="bar">
          <Meter value={chance.value} max={tallest} label="Chance of {count}" />
          {#if isExact && chance.exact}<span class="small soft">{chance.exact}</span>{/if}
        </td>
        <td class="figure">{share(chance.value)}</td>
        <td class="figure soft">{share(orMore(count))}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .bar {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .figure {
    white-space: nowrap;
  }
</style>
