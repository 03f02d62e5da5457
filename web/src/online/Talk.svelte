<!-- The side panel's tab: who is at the table, and what they say. -->
<script lang="ts">
  import type { LiveGame } from '../game/live.svelte';
  import SideShield from '../game/SideShield.svelte';
  import Button from '../ui/Button.svelte';
  import { onlinePlay } from './online.svelte';
  import PlayerLine from './PlayerLine.svelte';
  import RemarkForm from './RemarkForm.svelte';
  import { timeOf } from './time';

  let { game }: { game: LiveGame } = $props();
  const online = $derived(onlinePlay(game));
  const { reply } = $derived(game);
  const own = $derived(reply.side);
  const people = $derived(reply.seats.filter(({ seat }) => seat === 'human'));
  const { conversation } = $derived(online);

  $effect(() => conversation.markRead());

  const nameOf = (side: string) => (side === own ? 'you' : `the ${reply.seats[game.placeOf(side)]?.name}`);
  const showLast = (list: HTMLElement) => void (conversation.remarks.length && list.scrollTo(0, list.scrollHeight));
</script>

<div class="people">
  <div class="lines">
    {#each people as { side } (side)}<PlayerLine {game} {side} />{/each}
  </div>
  <Button small onclick={() => (online.isPanelOpen = true)}>Players…</Button>
</div>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="remarks stack" role="log" aria-label="Table talk" tabindex="0" {@attach showLast}>
  {#each conversation.remarks as { number, side, speaker, to, text, time } (number)}
    <div class={{ whisper: to }}>
      <p class="small soft">
        {#if side}<SideShield {game} {side} size={0.9} />{/if}
        {#if speaker}<strong>{speaker}</strong>{to ? ` whispers to ${nameOf(to)}` : ''} ·{/if}
        {timeOf(time)}
      </p>
      <p class={{ notice: !speaker }}>{text}</p>
    </div>
  {:else}
    <p class="soft">Nothing has been said yet.</p>
  {/each}
</div>

{#if own || reply.is_host}
  {#key own}<RemarkForm {game} />{/key}
{/if}

<style>
  .people {
    display: flex;
    gap: 0.8rem;
    align-items: start;
    padding-bottom: 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  .lines {
    flex: 1;
  }
  .remarks {
    flex: 1 1 0;
    min-height: 5rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .whisper {
    padding-left: 0.5rem;
    border-left: 2px dotted var(--purpure);
  }
  .notice {
    font-style: italic;
  }
  /* A phone's panel has room for the talk alone. */
  @media (max-width: 800px) {
    .people {
      z-index: 1;
      align-self: end;
      height: 0;
      margin-bottom: calc(-1 * var(--gap));
      padding: 0;
      border: 0;
    }
    .lines {
      display: none;
    }
    .remarks {
      min-height: 3rem;
      padding-right: 5.2rem;
    }
  }
</style>
