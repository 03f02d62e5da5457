<script lang="ts">
  import { site } from '#site';
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import Players from '~icons/game-icons/three-friends';
  import Export from '~icons/game-icons/tied-scroll';
  import Book from '~icons/game-icons/open-book';
  import Annals from '~icons/game-icons/book-cover';
  import Report from '~icons/game-icons/scroll-quill';
  import Flag from '~icons/game-icons/tattered-banner';
  import { download, messageOf } from '../api/client';
  import { onlinePlay } from '../online/online.svelte';
  import { rulebook } from '../rules/open.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import MeasureChoice from '../ui/MeasureChoice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import ExportNote from './ExportNote.svelte';
  import type { LiveGame } from './live.svelte';
  import { PACES, type Pace } from './playback.svelte';

  let { game, onclose }: { game: LiveGame; onclose: () => void } = $props();
  let fault = $state('');
  let isResigning = $state(false);
  let isReading = $state(false);
  const { reply } = $derived(game);
  const ours = $derived(reply.seats.find(({ side }) => side === reply.side));
  const isFull = $derived('full' in reply.view && reply.view.full);

  function save(route: '/export' | '/report', ending: string) {
    download(game.api.raw.get(route), `${reply.title}.${ending}`).catch((error) => (fault = messageOf(error)));
  }

  function showPlayers() {
    onlinePlay(game).isPanelOpen = true;
    onclose();
  }

  function startAgain() {
    void game.undo('turn');
    onclose();
  }

  function resign() {
    void game.send('resign');
    onclose();
  }
</script>

<Dialog title={reply.title} {onclose}>
  <Panel title="Moves of others">
    <div class="row" role="group" aria-label="How the moves of others are shown">
      {#each Object.keys(PACES) as Pace[] as pace (pace)}
        <Button pressed={game.playback.pace === pace} onclick={() => (game.playback.pace = pace)}>
          {capital(pace)}
        </Button>
      {/each}
    </div>
  </Panel>
  <Panel title="Lengths on the battle table"><MeasureChoice /></Panel>
  <Panel title="This game">
    <p><b>{isFull ? 'You are playing the full game.' : 'You are playing the basic game.'}</b></p>
    <p class="soft">Every order is stored as it is given, so you can close this page at any time.</p>
    <div class="row">
      {#if ours}<Button icon={Undo} why={game.whyNoUndo('turn')} onclick={startAgain}>Start my turn again</Button>{/if}
      <Button icon={Players} onclick={showPlayers}>{site ? 'Players' : 'Players and links'}</Button>
      {#if reply.kind === 'campaign'}<Button icon={Annals} onclick={() => (isReading = true)}>Chronicle</Button>{/if}
      <Button icon={Export} onclick={() => save('/export', 'json')}>Export</Button>
      {#if reply.result}<Button icon={Report} onclick={() => save('/report', 'html')}>Report</Button>{/if}
      <Button icon={Book} onclick={() => rulebook.openDoc('browser')}>Controls and keys</Button>
      {#if ours && !reply.result && !game.hasResigned}<Button icon={Flag} onclick={() => (isResigning = true)}>
          Resign…
        </Button>{/if}
    </div>
    {#if isResigning && ours}
      <p>Give up the whole {reply.kind} for the {ours.name}?</p>
      <div class="row">
        <Button kind="primary" onclick={resign}>Resign</Button>
        <Button onclick={() => (isResigning = false)}>Play on</Button>
      </div>
    {/if}
    {#if !reply.result}<ExportNote hasSecrets={reply.export_deals_anew} />{/if}
    <Notice text={fault} />
  </Panel>
</Dialog>
{#if isReading}
  {#await import('../campaign/chronicle/Chronicle.svelte') then { default: Chronicle }}
    <Chronicle {game} {onclose} />
  {/await}
{/if}
