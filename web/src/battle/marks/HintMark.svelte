<!-- The place to which a hint would send a unit or a leader. -->
<script lang="ts">
  import type { BattleOrder, BattleScene } from '../../api/types';
  import { along, ahead, type Lens, type Point } from '../geometry';
  import Arrow from './Arrow.svelte';

  let { scene, order, lens, k }: { scene: BattleScene; order: BattleOrder; lens: Lens; k: number } = $props();

  const { from, to } = $derived.by((): { from?: Point | null; to?: Point } => {
    if (order.type === 'ride') return { from: scene.leaders[order.leader]?.at, to: order.to };
    const unit = 'unit' in order ? scene.units.find(({ index }) => index === order.unit) : undefined;
    if (order.type === 'place') return { from: unit?.centre, to: order.place.at };
    if (order.type !== 'act' || !unit) return {};
    const { action } = order;
    const from = unit.centre;
    if (action.type === 'advance') return { from, to: along(from, ahead(unit.facing), action.distance) };
    return { from, to: 'to' in action ? action.to.at : action.type === 'shoot' ? action.from?.at : undefined };
  });
</script>

{#if from && to}
  <Arrow {from} {to} colour="#14306b" weight={3.5} {lens} {k} />
  <circle
    transform={lens.pin(to, k)}
    r="9"
    fill="none"
    stroke="#14306b"
    stroke-width="2.5"
    data-testid="hinted-place"
  />
{/if}
