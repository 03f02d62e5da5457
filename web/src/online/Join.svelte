<!-- Where an invitation link leads. It keeps the token, and leaves it out of the browser's history. -->
<script lang="ts">
  import { ApiError, gameApi, messageOf } from '../api/client';
  import { keep, recall, tokens } from '../api/kept';
  import type { GameReply } from '../api/types';
  import { screenOf } from '../game/screens';
  import { go } from '../router.svelte';
  import { armsOf } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Shield from '../ui/Shield.svelte';
  import { spelt } from '../ui/words';
  import { takePlace } from './places';
  import { span } from './time';

  let { path }: { path: string[] } = $props();
  const id = $derived(encodeURIComponent(path[0] ?? ''));
  /** A chat program may have taken the sentence's full stop into the link. */
  const token = $derived(/^\w*/.exec(path[1] ?? '')?.[0] ?? '');
  let name = $state(recall('player', ''));
  let fault = $state('');

  const look = (token: string) => gameApi(id, token).get('', { query: { last: 0 } });
  const open = () => go(`game/${id}`, { replace: true });

  async function read() {
    const [reply, kept] = [await look(token), tokens()[id]];
    const other = kept && kept !== token ? await look(kept).catch(() => null) : null;
    // A browser keeps one link a game, so one that holds a seat is not given up unasked.
    const held = other && (other.is_host || other.held.length > 0) ? other : null;
    const player = reply.players.find(({ side }) => side === reply.side);
    if (kept === token || (!held && (!player || reply.is_host))) return enter();
    name = player?.name ?? (held ? '' : name);
    const screen = await screenOf(reply.game)?.();
    return { reply, held, livery: screen?.livery ?? ((_: string, place: number) => armsOf(place)) };
  }

  function enter(): undefined {
    takePlace(id, token);
    open();
  }

  async function join(reply: GameReply) {
    try {
      if (reply.side) await gameApi(id, token).post('/join', { body: { name }, query: { last: 0 } });
      if (name) keep('player', name);
      enter();
    } catch (error) {
      fault = messageOf(error);
    }
  }

  /** Enter never gives up a place that this browser holds. */
  function submit(event: SubmitEvent, reply: GameReply, isHeld: boolean) {
    event.preventDefault();
    if (isHeld) open();
    else void join(reply);
  }

  const sideOf = (reply: GameReply) => reply.seats.find(({ side }) => side === reply.side)?.name;
</script>

{#await read() then invitation}
  {#if invitation}
    {const { reply, held, livery } = $derived(invitation)}
    {const about = $derived(
      reply.side ? `You are invited to lead the ${sideOf(reply)}.` : 'You are invited to look on.',
    )}
    <Page title={reply.title} {about} width={32}>
      <ul class="plain stack">
        {#each reply.seats as seat, place (seat.side)}
          {const player = $derived(reply.players[place]?.name ?? 'A friend')}
          <li class={['row', { own: seat.side === reply.side }]}>
            <Shield arms={livery(seat.side, place)} size={2} />
            <strong>{seat.name}</strong>
            <span class="soft">
              {seat.side === reply.side ? 'You' : seat.seat === 'human' ? player : `Computer: ${spelt(seat.seat)}`}
            </span>
          </li>
        {/each}
      </ul>
      {#if reply.turn_seconds}<p>A turn may take {span(reply.turn_seconds)}; then the captain moves for you.</p>{/if}
      {#if reply.chosen_seed}<p>The host chose this game’s seed, and so could know the dice.</p>{/if}
      {#if held}
        {const what = $derived(held.is_host ? 'hosts this game' : `plays the ${sideOf(held)}`)}
        <Notice text="This browser already {what}. If you change places, Players… in the menu leads back." />
      {/if}
      <form class="stack" onsubmit={(event) => submit(event, reply, held !== null)}>
        {#if reply.side}
          <label class="field">Your name <input maxlength="40" autocomplete="nickname" bind:value={name} /></label>
        {/if}
        <Notice text={fault} />
        <div class="row">
          {#if held}
            <Button kind="primary" type="submit">Keep my place</Button>
            <Button onclick={() => join(reply)}>{reply.side ? 'Take this seat instead' : 'Look on instead'}</Button>
          {:else}
            <Button kind="primary" type="submit">{reply.side ? 'Take my seat' : 'Look on'}</Button>
          {/if}
        </div>
      </form>
      <p class="small soft">There is no account. Keep the link to yourself: it opens your seat on any device.</p>
    </Page>
  {/if}
{:catch error}
  {#if error instanceof ApiError && error.reason === 'seat-given-to-bot'}
    <Page title="The computer has your seat" width={32}>
      <Notice text={messageOf(error)} />
      <p>To play again, ask the game’s host to invite you back.</p>
    </Page>
  {:else}
    <Page title="This link does not open" width={32}>
      <Notice text={messageOf(error)} />
      <p>Check that you have the whole link, or ask the game’s host for a new one.</p>
    </Page>
  {/if}
{/await}

<style>
  li {
    padding: 0.3rem 0.6rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  li span {
    margin-left: auto;
    overflow-wrap: anywhere;
  }
  .own {
    background: var(--vellum);
    border-color: var(--gilt-deep);
  }
</style>
