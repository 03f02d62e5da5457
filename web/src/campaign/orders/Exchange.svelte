<!-- @component C15: shares men and commanders out afresh between two armies in one area. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SceneArmy } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { useDesk } from '../desk.svelte';
  import { figure, KINDS, NO_TROOPS, ordinal, troopsWords, withWords } from '../words';
  import Party from './Party.svelte';
  import TroopRow from './TroopRow.svelte';

  let { army, other }: { army: SceneArmy; other: SceneArmy } = $props();
  const desk = useDesk();
  const party = ({ commanders, princesses }: SceneArmy) => [...commanders, ...princesses];

  let troops = $state(untrack(() => ({ ...army.troops })));
  let people = $state(untrack(() => party(army)));
  const everyone = $derived([...party(army), ...party(other)].flatMap((id) => desk.realm.person(id) ?? []));
  const order = $derived.by(() => {
    const given = { ...NO_TROOPS };
    for (const { id } of KINDS) given[id] = army.troops[id] - troops[id];
    const movers = everyone.map(({ id }) => id).filter((id) => people.includes(id) !== party(army).includes(id));
    return `exchange ${army.id} ${other.id} ${troopsWords(given)}${withWords(movers)}`;
  });
  const verdict = desk.weigh(() => order);
</script>

<Dialog title="Exchange men" onclose={() => desk.close()}>
  <p>
    Choose what stays with <b>the {ordinal(army.id)} army</b>. The rest goes with <b>the {ordinal(other.id)} army</b>.
  </p>
  {#each KINDS as kind (kind.id)}
    {const both = $derived(army.troops[kind.id] + other.troops[kind.id])}
    {#if both}
      <TroopRow {kind} bind:value={troops[kind.id]} max={both} note="{figure(both - troops[kind.id])} with the other" />
    {/if}
  {/each}
  <Party legend="With the {ordinal(army.id)} army" people={everyone} bind:chosen={people} />
  <p class="soft small">{verdict.choice?.detail}</p>
  <Notice text={verdict.refusal} />
  {#snippet actions()}
    <Button kind="primary" why={verdict.refusal} onclick={() => desk.give(order)}>Make the exchange</Button>
  {/snippet}
</Dialog>
