<!-- @component C42: the truces and promises in force, and the way to break one's own. -->
<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const { truces, promises, viewer } = $derived(realm.scene);
  const bonds = $derived([
    ...truces.map(({ between, term }) => ({
      sign: 'truce',
      text: `The ${between.map((house) => realm.nameOf(house)).join(' and the ')} have a truce ${term}.`,
      isOwn: between.some((house) => house === viewer),
    })),
    ...promises.map(({ from, to, text }) => ({ sign: 'offer', text, isOwn: from === viewer || to === viewer })),
  ]);
  const breaches = $derived(campaign.choices.of(null).filter((choice) => isOneOf(choice, 'renounce')));
  const own = $derived(bonds.filter(({ isOwn }) => isOwn));
  const others = $derived(bonds.filter(({ isOwn }) => !isOwn));
  /** A league can run to a dozen lines. */
  const MOST_UNFOLDED = 3;
</script>

{#snippet list(shown: typeof bonds)}
  <ul class="plain small">
    {#each shown as { sign, text } (text)}<li><Glyph of={sign} /><span>{text}</span></li>{/each}
  </ul>
{/snippet}

{#if own.length}{@render list(own)}{/if}
{#if breaches.length}
  <div class="row">
    {#each breaches as choice (choice.order)}<OrderButton small {choice} />{/each}
  </div>
{/if}
{#if others.length}
  <details class="soft" open={others.length <= MOST_UNFOLDED}>
    <summary class="small">Between {viewer ? 'other' : 'the'} houses: {others.length}</summary>
    {@render list(others)}
  </details>
{/if}
{#if !bonds.length}<p class="soft small">No house has given its word.</p>{/if}

<style>
  summary {
    cursor: pointer;
  }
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
