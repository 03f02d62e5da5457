<!-- B21: both fight strengths, line by line. -->
<script lang="ts">
  import type { SceneStrengthLine } from '../../api/types';
  import type { Arms } from '../../ui/arms';
  import Shield from '../../ui/Shield.svelte';
  import { capital } from '../../ui/words';

  interface Side {
    name: string;
    arms: Arms;
    lines: Omit<SceneStrengthLine, 'label'>[];
    strength: number;
  }

  let { sides }: { sides: Side[] } = $props();

  /** A unit is named only once, and what the whole side earns comes last. */
  const grouped = (lines: Side['lines']) =>
    [...Map.groupBy(lines, ({ unit }) => unit ?? '')].sort(([a], [b]) => Number(!a) - Number(!b));
</script>

<div class="strengths">
  {#each sides as side, place (place)}
    <div class="side" role="group" aria-label="Fight strength of the {side.name}">
      <p class="total"><Shield arms={side.arms} size={1.2} /><span>{side.name}</span><b>{side.strength}</b></p>
      {#each grouped(side.lines) as [unit, lines] (unit)}
        {#if unit}<p class="unit">{capital(unit)}</p>{/if}
        {#each lines as { reason, value }, line (line)}
          <p class={['line', { own: unit }]}><span>{capital(reason)}</span><span>+{value}</span></p>
        {/each}
      {/each}
    </div>
  {/each}
</div>

<style>
  .strengths {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.8rem;
  }
  .side {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .total,
  .line {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    justify-content: space-between;
  }
  .total {
    font-weight: 700;
    line-height: 1;
    border-bottom: 1px solid var(--ink-soft);
  }
  .total span {
    flex: 1;
  }
  .total b {
    font-size: 1.5rem;
  }
  .unit,
  .line {
    font-size: 0.86rem;
    line-height: 1.15;
  }
  .unit {
    margin-top: 0.15rem;
    font-style: italic;
  }
  .own {
    padding-left: 0.5rem;
  }
</style>
