<!-- What the site needs on every screen: word of the engine's coming, and of storage that fails. -->
<script lang="ts">
  import { address } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { capital } from '../ui/words';
  import ExportAll from './ExportAll.svelte';
  import { install } from './install';
  import { status } from './status.svelte';

  const close = () => (status.unstored = '');

  $effect(() => {
    // Until the engine is here, the network is its own.
    if (status.hasEngine) void install();
  });
</script>

{#if status.isFetching && !status.hasEngine && address.words.length > 0}
  <p class="parchment" role="status">Fetching the game’s engine…</p>
{/if}

{#if status.unstored}
  <Dialog title="This could not be stored" onclose={close}>
    <p><b>{capital(status.unstored)}, so nothing has changed.</b> Each game stands at its last stored order.</p>
    <p>
      Export your games to keep them safe. Then make room, by deleting old games or other things on this device, or
      allow this site to store data.
    </p>
    <ExportAll />
    {#snippet actions()}<Button kind="primary" onclick={close}>Go on</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .parchment {
    position: fixed;
    top: 40%;
    left: 50%;
    width: max-content;
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    box-shadow: var(--float);
    translate: -50%;
    /* From the cache it comes too soon to be worth a word. */
    animation: wait 0.6s steps(1) !important;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
</style>
