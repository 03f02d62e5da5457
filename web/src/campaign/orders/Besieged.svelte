<!-- @component C35: one of the viewer's places that is under siege, and its defence. -->
<script lang="ts">
  import type { SceneFortress } from '../../api/types';
  import Glyph from '../Glyph.svelte';
  import PlaceLink from '../PlaceLink.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure } from '../words';
  import Defence from './Defence.svelte';

  let { holding }: { holding: SceneFortress } = $props();
  const campaign = useCampaign();
  const { id, siege, garrison } = $derived(holding);
  const besieger = $derived(campaign.realm.army(holding.besieger));
</script>

<section aria-label="The siege of {campaign.realm.fortress(id)?.name}">
  <details open>
    <summary><Glyph of="besiege" /> {campaign.realm.fortress(id)?.name} is under siege</summary>
    <div class="stack">
      <p class="small">
        {siege}
        <PlaceLink place={{ kind: 'fortress', id }} />{holding.holder ? '' : ', your ally’s seat,'} has {figure(
          garrison,
        )} men against {figure(besieger?.men ?? 0)}.
      </p>
      <Defence fortress={id} />
    </div>
  </details>
</section>

<style>
  section {
    background: var(--vellum);
    border: 1px solid var(--gules);
    border-radius: var(--radius);
    box-shadow: var(--lift);
  }
  summary {
    padding: 0.3rem 0.55rem;
    font-weight: 700;
    color: var(--vellum);
    cursor: pointer;
    background: var(--gules);
  }
  .stack {
    gap: 0.5rem;
    padding: 0.45rem 0.55rem;
    line-height: 1.2;
  }
</style>
