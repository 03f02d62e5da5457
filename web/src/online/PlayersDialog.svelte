<script lang="ts">
  import { site } from '#site';
  import { onDestroy } from 'svelte';
  import { messageOf } from '../api/client';
  import { keep } from '../api/kept';
  import type { LiveGame } from '../game/live.svelte';
  import { rulebook } from '../rules/open.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import HostPanel from './HostPanel.svelte';
  import LinkField from './LinkField.svelte';
  import { link, reach, type Reach } from './links';
  import { canNotify, setNotices, wantsNotices, whyNoNotices } from './notify';
  import { onlinePlay } from './online.svelte';
  import OtherPlaces from './OtherPlaces.svelte';
  import PlayerLine from './PlayerLine.svelte';

  let { game }: { game: LiveGame } = $props();
  const online = $derived(onlinePlay(game));
  const { reply } = $derived(game);
  const own = $derived(reply.players.find(({ side }) => side === reply.side));
  const stirred = $derived(reply.seats.filter((seat) => seat.randomness !== null).map((seat) => seat.name));
  const mustKeepLink = $derived(reply.is_host && reply.online);
  let isNotified = $state(wantsNotices());
  let fault = $state('');

  /** A name that has been typed, and not yet sent. */
  let typed: string | null = null;

  // Closing the dialog with Escape never tells the box that it was left.
  onDestroy(rename);

  function rename() {
    const name = typed;
    if (name === null) return;
    typed = null;
    keep('player', name);
    game.api.post('/join', { body: { name }, query: { last: 0 } }).catch((error) => (fault = messageOf(error)));
  }
</script>

{#snippet ownLink(reach: Reach)}
  <LinkField label="Your own link" link={link(reach, game.id, game.token)} />
  <p class="small soft">Whoever has this link can do all that you can, and sees your secrets.</p>
{/snippet}

{#await reach() then reach}
  <Dialog title="Players" onclose={() => (online.isPanelOpen = false)}>
    {#if reply.is_host}
      <HostPanel {game} {reach} />
    {:else}
      {#each reply.seats as { side } (side)}<PlayerLine {game} {side} />{/each}
    {/if}

    {#if mustKeepLink}
      <Panel title="Keep your own link">
        <p>
          Only this browser knows that you are the host, and it may forget. Keep this link somewhere safe: it brings you
          back, on any device.
        </p>
        {@render ownLink(reach)}
      </Panel>
    {/if}

    {#if own}
      <Panel title="You">
        <label class="row spread">
          Your name
          <input
            maxlength="40"
            defaultValue={own.name ?? ''}
            oninput={(event) => (typed = event.currentTarget.value)}
            onchange={rename}
          />
        </label>
        <Notice text={fault} />
        {#if !site}
          {#if canNotify()}
            <label class="tick">
              <input
                type="checkbox"
                disabled={whyNoNotices() !== null}
                bind:checked={isNotified}
                onchange={async (event) => (isNotified = await setNotices(event.currentTarget.checked))}
              />
              Notify me of my turn, while a tab is open
            </label>
            {#if !isNotified && whyNoNotices()}<p class="small soft">{whyNoNotices()}</p>{/if}
          {/if}
          {#if !mustKeepLink}
            <details>
              <summary>Play on another device</summary>
              {@render ownLink(reach)}
            </details>
          {/if}
        {/if}
      </Panel>
    {/if}

    <OtherPlaces id={game.id} hasKeyOffer={!reply.is_host} />

    <Panel title="The dice">
      {#snippet aside()}
        <Button small onclick={() => rulebook.openDoc('dice')}>What this proves</Button>
      {/snippet}
      <Notice text={online.doubt} />
      {#if reply.table_dice}<p>The players type their own dice, which nobody can check.</p>{/if}
      {#if reply.chosen_seed}<p class="bad">
          The host chose the seed, or imported it, and so could know the dice.
        </p>{/if}
      <p class="small">
        The {site ? 'game' : 'server'} committed to its seed before the first throw: <code>{reply.commitment}</code>
        {#if stirred.length}Players have mixed in randomness of their own: {stirred.join(', ')}.{/if}
      </p>
      {#if reply.result?.seed}
        <p class="small">The seed was <code>{reply.result.seed}</code></p>
        {#if reply.online && isSecureContext && !online.doubt}
          <p class="good">It matches the commitment that this browser first saw.</p>
        {/if}
        <p class="small">To check every die, export the game and run “michaelmas verify” on the file.</p>
      {/if}
    </Panel>
    {#snippet actions()}
      <Button kind="primary" onclick={() => (online.isPanelOpen = false)}>To the game</Button>
    {/snippet}
  </Dialog>
{/await}

<style>
  code {
    display: block;
    font-size: 0.72rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }
</style>
