<!-- A refusal, shown beside whatever the player last touched. -->
<script lang="ts">
  import Cited from '../rules/Cited.svelte';
  import { capital } from '../ui/words';
  import type { LiveGame } from './live.svelte';

  let { game }: { game: LiveGame } = $props();
  let looking = { x: innerWidth / 2, y: innerHeight / 2 };

  function onkeydown(event: KeyboardEvent) {
    const box = (event.target as Element).getBoundingClientRect();
    looking = { x: box.left + box.width / 2, y: box.height > 200 ? box.top + box.height / 2 : box.top };
    if (event.key === 'Escape') game.refusal = null;
  }

  function place(note: HTMLElement) {
    // As a popover it lies above any dialog.
    note.showPopover();
    const { width, height } = note.getBoundingClientRect();
    note.style.left = `${Math.max(8, Math.min(looking.x - width / 2, innerWidth - width - 8))}px`;
    note.style.top = `${looking.y > height + 40 ? looking.y - height - 28 : looking.y + 36}px`;
    const timer = setTimeout(() => (game.refusal = null), 9000);
    return () => clearTimeout(timer);
  }
</script>

<svelte:window
  onkeydowncapture={onkeydown}
  onpointerupcapture={(event) => (looking = { x: event.clientX, y: event.clientY })}
  onpointerdowncapture={(event) => !(event.target as Element).closest('.refusal') && (game.refusal = null)}
/>

{#key game.refusal}
  {#if game.refusal}
    <p class="refusal" role="alert" popover="manual" {@attach place}><Cited text={capital(game.refusal.message)} /></p>
  {/if}
{/key}

<style>
  p {
    position: fixed;
    inset: auto;
    width: max-content;
    max-width: min(24rem, 100vw - 16px);
    padding: 0.5rem 0.75rem;
    color: #6d1512;
    overflow-wrap: anywhere;
    pointer-events: none;
    background: #fdf0e2;
    border: 1px solid var(--gules);
    border-left-width: 5px;
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  p :global(button) {
    pointer-events: auto;
  }
</style>
