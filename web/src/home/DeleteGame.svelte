<!-- Asks before a game is deleted. Only its host can do that; a guest takes it off his own list. -->
<script lang="ts">
  import type { GameBrief } from '../api/types';
  import ExportNote from '../game/ExportNote.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { players } from './brief';

  let { game, onconfirm, onclose }: { game: GameBrief; onconfirm: () => void; onclose: () => void } = $props();
  const isHost = $derived(game.role === 'host');
</script>

<Dialog title={isHost ? 'Delete this game?' : 'Forget this game?'} {onclose}>
  <p><b>{game.title}</b>: {players(game)}.</p>
  {#if isHost}
    <p>It will be gone for everyone who plays it. You can export it first.</p>
    {#if !game.result}<ExportNote hasSecrets={game.game === 'campaign'} />{/if}
  {:else}
    <p>This only takes it off your list. The others play on, and your link will bring it back.</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Keep it</Button>
    <Button kind="primary" onclick={onconfirm}>{isHost ? 'Delete it' : 'Forget it'}</Button>
  {/snippet}
</Dialog>
