<!-- The host's powers: links, handing seats over, and the time for a turn. -->
<script lang="ts">
  import { site } from '#site';
  import { api, messageOf } from '../api/client';
  import type { LiveGame } from '../game/live.svelte';
  import BotOptions from '../home/BotOptions.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import LinkField from './LinkField.svelte';
  import { invitations, keepInvitations, link, stillWorking, type Reach } from './links';
  import PaceChoice from './PaceChoice.svelte';
  import PlayerLine from './PlayerLine.svelte';
  import { span, TURN_TIMES } from './time';

  let { game, reach }: { game: LiveGame; reach: Reach } = $props();
  let made = $derived(invitations(game.id));
  let working = $state.raw<string[]>();
  let fault = $state('');
  /** The side whose player is being changed, and the choice so far. */
  let change = $state<{ side: string; to: string } | null>(null);

  const { reply } = $derived(game);
  const times = $derived([...new Set([...TURN_TIMES, reply.turn_seconds ?? 120])].sort((a, b) => a - b));
  const catalogue = api.get('/catalogue');

  const version = $derived(reply.version);

  $effect(() => {
    // Any change to the game may be a link's replacement.
    void version;
    let isLatest = true;
    stillWorking(game.id, made).then(
      (tokens) => isLatest && (working = tokens),
      (error) => isLatest && (fault = messageOf(error)),
    );
    return () => (isLatest = false);
  });

  async function attempt(work: () => Promise<unknown>) {
    fault = '';
    await work()
      .then(() => game.refresh())
      .catch((error) => (fault = messageOf(error)));
  }

  async function handOver(side: string, to: string) {
    const body = { seat: to === 'invite' || to === 'here' ? 'human' : to, here: to === 'here' };
    const path = { side };
    const { token } = await (to === 'link'
      ? game.api.post('/seats/{side}/link', { path })
      : game.api.put('/seats/{side}', { path, body }));
    made = keepInvitations(game.id, { ...made, tokens: { ...made.tokens, [side]: token ?? undefined } });
    change = null;
  }

  async function newWatchLink() {
    const { token } = await game.api.post('/watch-link');
    made = keepInvitations(game.id, { ...made, watch_token: token });
  }

  const setClock = (seconds: string) =>
    attempt(() => game.api.put('/clock', { body: { turn_seconds: Number(seconds) || null } }));
</script>

{#if reply.players.some((it) => it.invited && !it.joined)}<p>
    Send each friend the link for his own seat, and keep your own, below.
  </p>{/if}
{#if site}
  <p class="small soft">Play by link needs <a href="#/rules/hosting">a server</a>, which can import this game.</p>
{:else if !reach.isShared}
  <p class="small soft">
    These links open only on this computer. For friends elsewhere, open this page by an address that they can reach: see <a
      href="#/rules/hosting"
    >
      Hosting
    </a>.
  </p>
{/if}
<Notice text={fault} />
<ul class="plain stack">
  {#each reply.players as { side, invited }, place (side)}
    {const name = $derived(reply.seats[place]?.name)}
    {const token = $derived(made.tokens[side])}
    <li class="stack">
      <div class="line">
        <PlayerLine {game} {side} />
        {#if !reply.result}
          <Button
            small
            aria-label="Change who plays the {name}"
            pressed={change?.side === side}
            onclick={() =>
              (change = change?.side === side ? null : { side, to: site ? 'here' : invited ? 'link' : 'invite' })}
          >
            Change…
          </Button>
        {/if}
      </div>
      {#if change?.side === side}
        {const { to } = $derived(change)}
        <div class="row">
          <select aria-label="Who is to play the {name}" bind:value={change.to}>
            {#if invited}<option value="link">The same player, by a new link</option>{/if}
            {#if !site}<option value="invite">Another person, by a link</option>{/if}
            <option value="here">Someone at this screen</option>
            {#await catalogue then { bots }}
              <BotOptions bots={bots[reply.kind]} />
            {:catch}
              <option value="captain">The computer: captain</option>
            {/await}
          </select>
          <Button small kind="primary" onclick={() => attempt(() => handOver(side, to))}>Hand over</Button>
        </div>
        {#if !site}<p class="small soft">The seat’s old link stops working, and everyone is told.</p>{/if}
      {:else if invited && token && working?.includes(token)}
        <LinkField label="Link for the {name}" link={link(reach, game.id, token)} />
      {:else if invited && working && !reply.result}
        <p class="small soft">This browser does not have the seat’s link. Change… makes a new one.</p>
      {/if}
    </li>
  {/each}
</ul>

{#if !site}<Panel title="Onlookers">
    {#snippet aside()}
      <Button small help="Any earlier link stops working" onclick={() => attempt(newWatchLink)}>New link</Button>
    {/snippet}
    {#if made.watch_token && working?.includes(made.watch_token)}<LinkField
        label="Link for onlookers"
        link={link(reach, game.id, made.watch_token)}
      />{/if}
    <p class="small soft">They see only what is public, and cannot give orders or talk.</p>
  </Panel>{/if}

{#if !reply.result}
  <label class="row spread">
    Time for a turn, before the captain moves
    <select value={String(reply.turn_seconds ?? '')} onchange={(event) => setClock(event.currentTarget.value)}>
      <option value="">No limit</option>
      {#each times as seconds (seconds)}<option value={String(seconds)}>{span(seconds)}</option>{/each}
    </select>
  </label>
  {#if reply.online && !reply.table_dice}
    <PaceChoice
      isByTheDay={reply.by_the_day}
      onchoose={(by_the_day) => attempt(() => game.api.put('/pace', { body: { by_the_day } }))}
    />
  {/if}
{/if}

<style>
  li {
    gap: 0.3rem;
  }
  .line {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.6rem;
  }
</style>
