<!-- @component C31: sealed gifts to the electors. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import HouseName from '../HouseName.svelte';
  import { iconOf } from '../icons';
  import { inside, marks } from '../words';

  const desk = useDesk();
  let gifts = $state<Record<string, number>>({});
  const given = $derived(Object.entries(gifts).filter(([, gift]) => gift > 0));
  const sum = $derived(given.reduce((all, [, gift]) => all + gift, 0));
  const order = $derived(given.length ? `gifts ${given.flat().join(' ')}` : 'pass');
  const verdict = desk.weigh(() => order);
</script>

<p class="soft small">
  An elector whose seat no house holds or is allied to votes for the largest gift. Nobody sees yours until the votes are
  counted.
</p>
<ul class="plain">
  {#each desk.realm.scene.electors as { id, name, votes_for } (id)}
    <li class="row spread">
      <span>{capital(name)}</span>
      {#if votes_for}<HouseName house={votes_for} />{:else}
        <Stepper
          label="Gift to {inside(name)}"
          value={gifts[id] ?? 0}
          step={1000}
          max={desk.realm.own?.treasury ?? 0}
          onchange={(gift) => (gifts[id] = gift)}
        />
      {/if}
    </li>
  {/each}
</ul>
<Notice text={verdict.refusal} />
<Button kind="primary" wide icon={iconOf('gifts')} why={verdict.refusal} onclick={() => desk.give(order)}>
  {sum ? `Seal gifts of ${marks(sum)}` : 'Send no gifts'}
</Button>

<style>
  li {
    flex-wrap: nowrap;
    min-height: 2.4rem;
    line-height: 1.1;
    border-bottom: 1px solid var(--rule);
  }
</style>
