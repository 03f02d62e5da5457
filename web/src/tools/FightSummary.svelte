<!-- Both fight strengths, and what one round is likely to bring. -->
<script lang="ts">
  import type { FightOdds } from '../api/types';
  import Strengths from '../battle/panel/Strengths.svelte';
  import Cited from '../rules/Cited.svelte';
  import { armsOf } from '../ui/arms';
  import { capital } from '../ui/words';
  import { share, shares } from './share';

  let { odds, names }: { odds: FightOdds; names: string[] } = $props();
  const strengths = $derived(
    odds.sides.map(({ lines, strength }, place) => ({
      name: capital(names[place] ?? ''),
      arms: armsOf(place),
      lines: lines.map(({ unit, label, value }) => ({ unit, reason: label, value })),
      strength,
    })),
  );
  const outcomes = $derived(shares([...odds.sides.map(({ wins }) => wins.value), odds.draw.value]));
</script>

<Strengths sides={strengths} />
<p>
  {#each odds.sides.keys() as place (place)}{capital(names[place] ?? '')} win <b>{outcomes[place]}</b> ·&#32;{/each}
  drawn <b>{outcomes[2]}</b>
</p>
<table class="ruled">
  <thead>
    <tr>
      <th>Unit</th><th class="figure">Bases lost</th><th class="figure">Breaks</th><th class="figure">Destroyed</th>
    </tr>
  </thead>
  <tbody>
    {#each odds.sides.flatMap((side) => side.units) as unit, place (place)}
      <tr>
        <th scope="row">{capital(unit.name)}</th>
        <td class="figure">{unit.bases_lost.mean.value.toFixed(2)}</td>
        <td class="figure">{share(unit.breaks.value)}</td>
        <td class="figure">{share(unit.destroyed.value)}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#each odds.sides.flatMap((side) => side.units) as { name, nerve }, place (place)}
  {#if nerve}
    <p class="small">
      <Cited text="{capital(name)} test their nerve (B32)" />
      <b>{share(nerve.tests.value)}</b> of the time. Failed tests make up <b>{share(nerve.breaks.value)}</b> in their chance
      to break.
    </p>
  {/if}
{/each}
{#if odds.sampled}
  <p class="small soft">
    Sampled from {odds.sampled.fights.toLocaleString('en')} fights, so each chance is within {share(
      odds.sampled.margin,
    )}.
  </p>
{/if}
