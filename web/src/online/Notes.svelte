<!-- Over the board of any game: the turn's clock, what was missed, and what has just been said. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Hourglass from '~icons/game-icons/hourglass';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import { onlinePlay } from './online.svelte';
  import { see } from './notify';
  import { span } from './time';

  let { game, ontalk }: { game: LiveGame; ontalk: () => void } = $props();
  const online = $derived(onlinePlay(game));
  const { reply } = $derived(game);
  let now = $state(performance.now());

  const left = $derived(online.timeUp && Math.min((online.timeUp - now) / 1000, reply.turn_seconds ?? 0));
  const awaited = $derived(reply.seats[game.placeOf(reply.awaiting?.side)]?.name);
  const said = $derived(online.conversation.unread.at(-1));
  const absent = $derived(reply.players.find((it) => it.side === reply.awaiting?.side && it.invited && !it.joined));

  $effect(() => {
    const latest = reply;
    untrack(() => void online.attend(latest));
    if (latest.online && !document.hidden) see(game.id, latest.step);
  });

  $effect(() => {
    if (!online.timeUp) return;
    now = performance.now();
    const timer = setInterval(() => (now = performance.now()), 1000);
    return () => clearInterval(timer);
  });
</script>

{#if online.doubt}<p class="note parchment bad" role="alert">{online.doubt}</p>{/if}
{#if left !== null}
  <p class={['note parchment', { bad: left < 60 }]} role="timer">
    <Hourglass />
    <span class="cut">{awaited}:</span>
    <span>{span(Math.max(0, left))} left</span>
  </p>
{/if}
{#if reply.held.length === 0 && reply.online}<p class="note parchment small">You are looking on</p>{/if}
{#if absent && reply.is_host}
  <div class="note parchment">
    <span class="cut">The {awaited}</span>
    <span>have yet to join.</span>
    <Button small onclick={() => (online.isPanelOpen = true)}>Invite</Button>
  </div>
{/if}
{#if said}
  <div class="note parchment" role="status">
    <button class="said" onclick={ontalk}>
      {#if said.speaker}<strong>{said.speaker}:</strong>{/if}
      {said.text}
    </button>
    <Button small kind="quiet" label="Mark as read" onclick={() => online.conversation.markRead()}>×</Button>
  </div>
{/if}
{#if online.isPanelOpen}
  {#await import('./PlayersDialog.svelte') then players}<div class="sheet"><players.default {game} /></div>{/await}
{/if}

<style>
  .note {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    max-width: min(28rem, 100%);
    padding: 0.2rem 0.6rem;
    pointer-events: auto;
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .note.bad {
    color: var(--bad);
  }
  .note > :global(*) {
    flex: none;
  }
  .note > :is(.cut, .said) {
    flex: initial;
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .said {
    padding: 0;
    cursor: pointer;
    background: none;
    border: 0;
  }
  /* A long name leaves room for what was said. */
  strong {
    display: inline-block;
    max-width: 7rem;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
  }
  .sheet {
    display: contents;
    pointer-events: auto;
  }
</style>
