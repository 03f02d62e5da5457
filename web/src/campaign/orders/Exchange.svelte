<!-- @component C15: shares men and commanders out afresh between two armies in one area. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SceneArmy } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { formDraft } from '../state/draft';
  import { weigh } from '../state/queries.svelte';
  import { figure, KINDS, NO_TROOPS } from '../words';
  import Foretold from './Foretold.svelte';
  import { lines } from './lines';
  import OrderButton from './OrderButton.svelte';
  import Party from './Party.svelte';
  import TroopRow from './TroopRow.svelte';

  let { army, other }: { army: SceneArmy; other: SceneArmy } = $props();
  const campaign = useCampaign();
  const party = ({ commanders, princesses }: SceneArmy) => [...commanders, ...princesses];

  const draft = formDraft(
    'exchange',
    () => ({ troops: { ...army.troops }, people: party(army) }),
    untrack(() => `${army.id} ${other.id}`),
  );
  const { troops, people } = $derived(draft.value);
  const everyone = $derived([...party(army), ...party(other)].flatMap((id) => campaign.realm.person(id) ?? []));
  const order = $derived.by(() => {
    const given = { ...NO_TROOPS };
    for (const { id } of KINDS) given[id] = army.troops[id] - troops[id];
    const movers = everyone.map(({ id }) => id).filter((id) => people.includes(id) !== party(army).includes(id));
    return lines.exchange(army.id, other.id, given, movers);
  });
  const verdict = weigh(() => order);
</script>

<Dialog title="Exchange men" onclose={() => campaign.selection.close()}>
  <p>
    Choose what stays with <b>the {army.ordinal} army</b>. The rest goes with <b>the {other.ordinal} army</b>.
  </p>
  {#each KINDS as kind (kind.id)}
    {const both = $derived(army.troops[kind.id] + other.troops[kind.id])}
    {#if both}
      <TroopRow
        {kind}
        bind:value={draft.value.troops[kind.id]}
        max={both}
        note="{figure(both - troops[kind.id])} with the other"
      />
    {/if}
  {/each}
  <Party legend="With the {army.ordinal} army" people={everyone} bind:chosen={draft.value.people} />
  <Foretold choice={verdict.choice} />
  {#snippet actions()}
    <Notice text={verdict.refusal} />
    <OrderButton
      kind="primary"
      choice={verdict.choice}
      isFresh={verdict.isFresh}
      why={verdict.refusal}
      ongiven={draft.discard}
    >
      Make the exchange
    </OrderButton>
  {/snippet}
</Dialog>
