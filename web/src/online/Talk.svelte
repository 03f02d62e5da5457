<!-- The side panel's tab: who is at the table, and what they say. -->
<script lang="ts">
  import { messageOf } from '../api/client';
  import type { LiveGame } from '../game/live.svelte';
  import SideShield from '../game/SideShield.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { companyOf } from './company.svelte';
  import PlayerLine from './PlayerLine.svelte';
  import { timeOf } from './time';

  let { game }: { game: LiveGame } = $props();
  const company = $derived(companyOf(game));
  const { reply } = $derived(game);
  const people = $derived(reply.seats.filter(({ seat }) => seat === 'human'));
  const others = $derived(people.filter(({ side }) => side !== reply.side));
  let fault = $state('');
  let isSending = false;

  $effect(() => company.markRead());

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const { text, to } = company.draft;
    if (isSending || !text.trim()) return;
    isSending = true;
    try {
      await game.api.post('/talk', { body: { text, to: to || null } });
      fault = '';
      if (company.draft.text === text) company.draft.text = '';
    } catch (error) {
      fault = messageOf(error);
    }
    isSending = false;
  }

  const nameOf = (side: string) => (side === reply.side ? 'you' : `the ${reply.seats[game.placeOf(side)]?.name}`);
  const showLast = (list: HTMLElement) => void (company.remarks.length && list.scrollTo(0, list.scrollHeight));
</script>

<div class="people">
  <div class="lines">
    {#each people as { side } (side)}<PlayerLine {game} {side} />{/each}
  </div>
  <Button small onclick={() => (company.isPanelOpen = true)}>Players…</Button>
</div>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="remarks stack" role="log" aria-label="Table talk" tabindex="0" {@attach showLast}>
  {#each company.remarks as { number, side, speaker, to, text, time } (number)}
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

{#if reply.side || reply.is_host}
  <Notice text={fault} />
  <form class="row" {onsubmit}>
    {#if reply.side && others.length > 1}
      <select aria-label="Who hears it" bind:value={company.draft.to}>
        <option value="">To everyone</option>
        {#each others as { side, name } (side)}<option value={side}>Whisper to the {name}</option>{/each}
      </select>
    {/if}
    <input aria-label="Say something" placeholder="Say something" maxlength="1000" bind:value={company.draft.text} />
    <Button type="submit">Send</Button>
  </form>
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
  select {
    width: 100%;
  }
  input {
    flex: 1;
    width: 0;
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
