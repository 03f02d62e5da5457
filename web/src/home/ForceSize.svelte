<!-- How large the forces are: as the scenario has them, as the player says, or a match for a roster. -->
<script lang="ts">
  import type { ForcePoints, SideSummary } from '../api/types';
  import Stepper from '../ui/Stepper.svelte';

  interface Props {
    points: number | null;
    usual: number;
    sizes: ForcePoints;
    /** The first side that brings a roster. */
    roster?: SideSummary;
  }

  let { points = $bindable(), usual, sizes, roster }: Props = $props();
  const STEP = 25;

  function match(isMatched: boolean) {
    const enough = Math.ceil((roster?.points ?? usual) / STEP) * STEP;
    points = isMatched ? null : Math.min(sizes.most, Math.max(sizes.least, enough));
  }
</script>

{#if roster}
  <label class="tick">
    <input type="checkbox" bind:checked={() => points === null, match} />
    <span><b>Match the roster.</b> <span class="soft">The battle takes its size from your force.</span></span>
  </label>
{/if}
{#if !roster || points !== null}
  <div class="row">
    Size of the battle
    <Stepper
      label="Points"
      bind:value={() => points ?? usual, (size) => (points = size)}
      min={sizes.least}
      max={sizes.most}
      step={STEP}
    />
    points
  </div>
{/if}
