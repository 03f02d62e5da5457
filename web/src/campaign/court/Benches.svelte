<!-- @component The other houses at the diet, each with its regard for the viewer and the way to bargain with it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure } from '../words';
  import CardCount from './CardCount.svelte';
  import Feeling from './Feeling.svelte';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
</script>

<ul class="plain">
  {#each realm.rivals as { id, name, prestige, cards } (id)}
    {const regard = $derived(realm.regard(id, realm.own?.id))}
    <li>
      <Shield house={id} seat={realm.seat(id)} size={28} />
      <div>
        <p><b>{name}</b> <span class="soft small">prestige {figure(prestige)} <CardCount {cards} /></span></p>
        {#if regard}<p class="small">Towards you: <Feeling {regard} /></p>{/if}
      </div>
      <Button
        small
        aria-label="Bargain with the {name}"
        onclick={() => campaign.selection.open({ kind: 'bargain', to: id })}
      >
        Bargain
      </Button>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.55rem;
    align-items: center;
    padding: 0.3rem 0;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid color-mix(in srgb, var(--rule) 55%, transparent);
  }
  p > span > :global(span) {
    margin-left: 0.3rem;
    vertical-align: bottom;
  }
</style>
