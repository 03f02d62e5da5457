<!-- Over the board of any game: the turn's clock, what was missed, and what has just been said. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Hourglass from '~icons/game-icons/hourglass';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import { companyOf } from './company.svelte';
  import { see } from './notify';
  import { span } from './time';

  let { game, ontalk }: { game: LiveGame; ontalk: () => void } = $props();
  const company = $derived(companyOf(game));
  const { reply } = $derived(game);
  const openedAt = untrack(() => game.reply.last_move);
  let now = $state(Date.now());

  const left = $derived(reply.deadline && Math.min(reply.deadline - now / 1000, reply.turn_seconds ?? 0));
  const said = $derived(company.unread.at(-1));
  const absent = $derived(reply.players.find((it) => it.side === reply.awaiting?.side && it.invited && !it.joined));

  $effect(() => {
    const latest = reply;
    untrack(() => void company.attend(latest));
    if (latest.online && !document.hidden) see(game.id, latest.step);
    if (latest.last_move !== openedAt) company.hasNews = false;
  });

  $effect(() => {
    if (!reply.deadline) return;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  async function catchUp() {
    company.hasNews = false;
    if (game.logStart > reply.last_move) await game.fetchWholeLog().catch(() => undefined);
    await game.playback.seek(reply.last_move);
    game.playback.play();
  }
</script>

{#if company.doubt}<p class="note parchment bad" role="alert">{company.doubt}</p>{/if}
{#if left !== null}
  <p class={['note parchment', { bad: left < 60 }]} role="timer"><Hourglass /> {span(Math.max(0, left))} left</p>
{/if}
{#if reply.held.length === 0 && reply.online}<p class="note parchment small">You are looking on</p>{/if}
{#if absent && reply.is_host}
  <div class="note parchment">
    The {reply.seats[game.placeOf(absent.side)]?.name} have yet to join.
    <Button small onclick={() => (company.isPanelOpen = true)}>Invite</Button>
  </div>
{/if}
{#if company.hasNews && game.isPresent}
  <div class="note parchment">
    <Button small kind="primary" onclick={catchUp}>See what happened since your last move</Button>
    <Button small kind="quiet" label="Dismiss" onclick={() => (company.hasNews = false)}>×</Button>
  </div>
{/if}
{#if said}
  <div class="note parchment" role="status">
    <button class="said" onclick={ontalk}>
      {#if said.speaker}<strong>{said.speaker}:</strong>{/if}
      {said.text}
    </button>
    <Button small kind="quiet" label="Mark as read" onclick={() => company.markRead()}>×</Button>
  </div>
{/if}
{#if company.isPanelOpen}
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
  .said {
    padding: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .sheet {
    display: contents;
    pointer-events: auto;
  }
</style>
