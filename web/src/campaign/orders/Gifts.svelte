<!-- @component C31: sealed gifts to the electors. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import HouseName from '../HouseName.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { formDraft } from '../state/draft';
  import { weigh } from '../state/queries.svelte';
  import { marks } from '../words';
  import Asking from './Asking.svelte';
  import { lines } from './lines';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const gifts = formDraft<Record<string, number>>('gifts', () => ({}));
  const weighed = weigh(() => lines.gifts(gifts.value));
  const { choice, isFresh, refusal } = $derived(weighed);
</script>

<Dialog title="Gifts to the electors" {onclose}>
  <Asking />
  <ul class="plain">
    {#each campaign.realm.scene.electors as { id, name, votes_for } (id)}
      <li class="row spread">
        <span class="name">{name}</span>
        {#if votes_for}<HouseName house={votes_for} />{:else}
          <Stepper
            label="{name}, gift"
            value={gifts.value[id] ?? 0}
            step={1000}
            max={campaign.realm.own?.treasury ?? 0}
            onchange={(gift) => (gifts.value[id] = gift)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <Notice text={refusal} />
    <OrderButton kind="primary" {choice} {isFresh} why={refusal} ongiven={gifts.discard}>
      {choice?.cost ? `Seal gifts of ${marks(choice.cost)}` : (choice?.label ?? '…')}
    </OrderButton>
  {/snippet}
</Dialog>

<style>
  li {
    flex-wrap: nowrap;
    min-height: 2.4rem;
    line-height: 1.1;
    border-bottom: 1px solid var(--rule);
  }
  .name {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
