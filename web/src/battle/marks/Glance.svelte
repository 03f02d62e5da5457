<!-- A card in a corner of the table for whatever the mouse is over: its profile, and the odds or the reason against it. -->
<script lang="ts">
  import { lengths } from '../../ui/lengths.svelte';
  import { capital } from '../../ui/words';
  import type { Command } from '../command/command.svelte';
  import Forecast from '../panel/Forecast.svelte';
  import PieceCard from '../panel/PieceCard.svelte';
  import { isUnit } from '../types';
  import type { Point } from '../geometry';

  let { command, toSurface }: { command: Command; toSurface: (point: Point) => Point } = $props();
  let width = $state(0);
  const piece = $derived(command.find(command.considered?.target ?? command.hovered));
  const at = $derived(piece && (isUnit(piece) ? piece.centre : piece.at));
  const actions = $derived(
    command.considered
      ? [command.considered]
      : (command.mover.ghost ? command.mover.shots : command.actions).filter(({ target }) => target === piece?.id),
  );
  const isShown = $derived(
    piece?.id !== command.piece?.id && piece?.id !== command.target && !command.mover.isHeld && !command.ruler.isOut,
  );
</script>

<div class="edge" bind:clientWidth={width} aria-hidden="true">
  {#if piece && at && isShown}
    <div class={['card parchment stack', { right: toSurface(at)[0] < width / 2 }]}>
      <!-- A fight's odds need all the room. -->
      {#if !actions.some(({ fight }) => fight)}
        <PieceCard {piece} scene={command.scene} arms={command.game.armsOf(piece.side)} />
      {/if}
      {#each actions as action (action.order)}
        {#if action.refusal}
          <p class="small bad"><b>Cannot {action.verb}:</b> {lengths.within(action.refusal.message)}</p>
        {:else}
          <h3>{capital(action.label)}</h3>
          <Forecast {action} {command} />
        {/if}
      {/each}
    </div>
  {/if}
</div>

<style>
  .edge {
    position: absolute;
    inset: 0;
    z-index: 2;
    pointer-events: none;
  }
  .card {
    position: absolute;
    bottom: 0.6rem;
    left: 0.6rem;
    gap: 0.4rem;
    width: 19rem;
    max-height: calc(100% - 1.2rem);
    padding: 0.6rem 0.7rem;
    overflow: hidden;
    border: 1px solid var(--ink-soft);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .right {
    right: 0.6rem;
    left: auto;
  }
  h3 {
    color: var(--gules);
  }
  @media (max-width: 800px) {
    .card {
      display: none;
    }
  }
</style>
