<!-- The strip above the table: the round, and how near each side is to its aim and to breaking. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import type { LiveGame } from '../../game/live.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import Shield from '../../ui/Shield.svelte';
  import { tip } from '../../ui/tip';

  let { scene, game }: { scene: BattleScene; game: LiveGame } = $props();
  const PHASES = { deployment: 'Deployment', action: 'Action', fight: 'Fights', over: 'Over' };
</script>

<section aria-label="The score">
  {#each scene.sides as side, place (side.id)}
    <button
      class={['side', { second: place, active: side.id === scene.active }]}
      {@attach tip(
        `${lengths.within(side.aim)}\nThe army breaks when it has lost ${side.breaks_at} of its ${side.bases} bases.`,
      )}
      aria-disabled="true"
    >
      <Shield arms={game.armsOf(side.id)} size={1.9} />
      <span class="name">{side.name}</span>
      <span class="tally">
        <span>{side.lost} lost; breaks at {side.breaks_at}</span>
        <span class="bar"><span style:width="{Math.min(100, (side.lost / side.breaks_at) * 100)}%"></span></span>
      </span>
      {#if side.progress}
        <span class="tally aim">
          <span>
            {side.progress.has}{side.progress.has > side.progress.needs ? '' : ` of ${side.progress.needs}`}
            {side.progress.what}
          </span>
          <span class="bar">
            <span style:width="{Math.min(100, (side.progress.has / side.progress.needs) * 100)}%"></span>
          </span>
        </span>
      {/if}
    </button>
  {/each}
  <p class="round">
    <b>{scene.round ? `Round ${scene.round} of ${scene.rounds}` : `${scene.rounds} rounds`}</b>
    <span>{PHASES[scene.phase]}</span>
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template: 'first round second' / minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    padding: 0.25rem 0.8rem;
    background: rgb(0 0 0 / 22%);
    container-type: inline-size;
  }
  .side {
    display: flex;
    grid-area: first;
    gap: 0.1rem 0.7rem;
    align-items: center;
    padding: 0;
    text-align: left;
    cursor: help;
    background: none;
    border: 0;
  }
  .second {
    flex-direction: row-reverse;
    grid-area: second;
    text-align: right;
  }
  .name {
    font: 0.9rem/1.1 var(--display);
  }
  .active .name {
    color: var(--gilt);
    text-decoration: underline;
    text-underline-offset: 4px;
  }
  .tally {
    min-width: 0;
    font-size: 0.82rem;
    line-height: 1.15;
    color: var(--on-oak-soft);
    overflow-wrap: anywhere;
  }
  .bar,
  .bar span {
    display: block;
    height: 4px;
    background: #59442c;
  }
  .bar span {
    background: #e2634b;
    transition: width var(--glide);
  }
  .aim .bar span {
    background: var(--gilt);
  }
  .round {
    display: grid;
    grid-area: round;
    font-size: 0.82rem;
    line-height: 1.1;
    color: var(--on-oak-soft);
    text-align: center;
  }
  .round b {
    font: 0.85rem var(--display);
    color: var(--on-oak);
  }
  @container (max-width: 780px) {
    .name {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 520px) {
    .side {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0 0.3rem;
    }
    .side > :global(svg) {
      grid-row: span 2;
      width: 1.2rem;
    }
    .tally {
      font-size: 0.75rem;
      line-height: 1.05;
      text-align: left;
    }
    .bar,
    .bar span {
      height: 2px;
    }
    .round b {
      font: 700 0.85rem var(--serif);
    }
  }
</style>
