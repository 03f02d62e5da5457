<!-- B32: a bar on each flank or rear that an enemy could charge, where units stand and where they are about to. -->
<script lang="ts">
  import type { Command } from '../command/command.svelte';
  import { between, edges, type Lens } from '../geometry';

  let { command, lens, k }: { command: Command; lens: Lens; k: number } = $props();
  /** In the order of a unit's edges. */
  const FACES = ['front', 'right', 'rear', 'left'];
  const { scene, mover, march, eyed } = $derived(command);

  const bars = $derived.by(() => {
    const inHand = [eyed ?? mover.choice ?? command.piece, ...(march?.moves ?? [])];
    return [...new Set([...scene.units, ...inHand])].flatMap((place) => {
      if (!place || !('dangers' in place) || !place.corners) return [];
      const sides = edges(place.corners);
      return (place.dangers?.threats ?? []).flatMap(({ face, enemy }) => {
        const edge = sides[FACES.indexOf(face)];
        const from = inHand.includes(place) ? scene.units.find(({ id }) => id === enemy)?.centre : undefined;
        return edge ? [{ edge, from }] : [];
      });
    });
  });
</script>

<g stroke-linecap="round" fill="none">
  {#each bars as { edge, from }, place (place)}
    {#if from}
      <polyline
        points={lens.points([from, between(...edge)])}
        stroke="#ffb01f"
        stroke-width={2 / k}
        stroke-dasharray="{2 / k} {5 / k}"
      />
    {/if}
    <polyline points={lens.points(edge)} stroke="#1d130b" stroke-width={7 / k} />
    <polyline points={lens.points(edge)} stroke="#ffb01f" stroke-width={4.5 / k} data-testid="open-flank" />
  {/each}
</g>
