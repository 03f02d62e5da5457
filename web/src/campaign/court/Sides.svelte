<!-- @component A bargain laid out like an indenture: each house's part under its shield, and what binds both. -->
<script lang="ts" module>
  import type { TermSide } from '../../api/types';

  export const SIDES: Record<TermSide, string> = { given: 'You give', asked: 'You get', both: 'Both agree' };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from '../Glyph.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  interface Props {
    other: string;
    shown: TermSide[];
    side: Snippet<[TermSide]>;
  }
  let { other, shown, side }: Props = $props();
  const campaign = useCampaign();
</script>

<div class="sides">
  {#each shown as by (by)}
    {const house = $derived({ given: campaign.realm.own?.id, asked: other, both: undefined }[by])}
    <section class={by} aria-label={SIDES[by]}>
      <h3>
        {#if house}<Shield {house} seat={campaign.realm.seat(house)} size={18} />{:else}<Glyph of="truce" />{/if}
        {SIDES[by]}
      </h3>
      {@render side(by)}
    </section>
  {/each}
</div>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  section {
    display: flex;
    flex: 1 1 40%;
    flex-direction: column;
    gap: 0.1rem;
    min-width: min(100%, var(--narrowest, 18rem));
    padding: 0.35rem 0.45rem;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .both {
    flex-basis: 100%;
  }
  h3 {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    margin-bottom: 0.1rem;
    padding: 0 0.3rem 0.25rem;
    border-bottom: 1px solid var(--rule);
  }
  section > :global(p) {
    padding: 0 0.4rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
