<!-- @component C42: the truces and promises in force, and the way to break one's own. -->
<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const { truces, promises, viewer } = $derived(realm.scene);
  /** The viewer's own come first. */
  const bonds = $derived(
    [
      ...truces.map(({ between, term }) => ({
        sign: 'truce',
        text: `The ${between.map((house) => realm.nameOf(house)).join(' and the ')} have a truce ${term}.`,
        isOwn: between.some((house) => house === viewer),
      })),
      ...promises.map(({ from, to, text }) => ({ sign: 'offer', text, isOwn: from === viewer || to === viewer })),
    ].sort((a, b) => Number(b.isOwn) - Number(a.isOwn)),
  );
  const breaches = $derived(campaign.choices.of(null).filter((choice) => isOneOf(choice, 'renounce')));
</script>

<ul class="plain small">
  {#each bonds as { sign, text, isOwn } (text)}
    <li class={{ soft: viewer && !isOwn }}><Glyph of={sign} /><span>{text}</span></li>
  {:else}
    <li class="soft">No house has given its word.</li>
  {/each}
</ul>
{#if breaches.length}
  <div class="row">
    {#each breaches as choice (choice.order)}<OrderButton small {choice} />{/each}
  </div>
{/if}

<style>
  li {
    display: flex;
    gap: 0.45rem;
    padding: 0.15rem 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  li > :global(svg) {
    flex: none;
  }
</style>
