<!-- @component A costly order and the better one, each as an arrow or a ring with its name. -->
<script lang="ts">
  import type { BattleOrder, BattleScene, ReviewedOrder } from '../../api/types';
  import { INKS } from '../../review/reviewer.svelte';
  import { unitsOf, wayOf } from '../actions';
  import type { Lens } from '../geometry';
  import Arrow from './Arrow.svelte';

  let { scene, mistake, lens, k }: { scene: BattleScene; mistake: ReviewedOrder; lens: Lens; k: number } = $props();

  const marks = $derived(
    (['given', 'better'] as const).map((which) => {
      const order = mistake[which].structured as BattleOrder;
      const [own, target] = unitsOf(order).map((index) => scene.units.find((unit) => unit.index === index)?.centre);
      const acting = scene.units.find(({ id }) => id === scene.acting?.unit)?.centre;
      const way = wayOf(scene, order);
      const from = order.type === 'join' ? scene.leaders[order.leader]?.at : (way.from ?? own ?? acting);
      return { which, from, step: way.to, to: target ?? way.to ?? own ?? from };
    }),
  );
</script>

{#each marks as { which, from, step, to } (which)}
  {#if from && to}
    <g data-testid="{which}-order">
      <Arrow {from} to={step ?? to} colour="#fbf5e4" weight={6} {lens} {k} />
      <Arrow {from} to={step ?? to} colour={INKS[which]} weight={3.5} {lens} {k} />
      {#if step && step !== to}<Arrow from={step} {to} colour={INKS[which]} isDotted {lens} {k} />{/if}
      <g transform={lens.pin(to, k)}>
        <circle r={which === 'given' ? 8 : 12} fill="none" stroke={INKS[which]} stroke-width="2.5" />
        <text y={which === 'given' ? 28 : -18} fill={INKS[which]}>{which === 'given' ? 'Given' : 'Better'}</text>
      </g>
    </g>
  {/if}
{/each}

<style>
  g {
    pointer-events: none;
  }
  text {
    font-size: 16px;
    font-weight: 700;
    stroke: #fbf5e4;
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
