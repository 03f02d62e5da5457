<!-- @component One of the viewer's armies. The chosen one shows all that it can do. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { SceneArmy } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import { figure, marks, ordinal, total } from '../words';
  import ArmyFacts from './ArmyFacts.svelte';
  import Choices from './Choices.svelte';
  import DuesTable from './DuesTable.svelte';

  let { army }: { army: SceneArmy } = $props();
  const desk = useDesk();
  const isChosen = $derived(desk.army?.id === army.id);
  const choices = $derived(desk.choicesOf(army.id));
  const moves = $derived(choices.filter(({ verb }) => verb === 'march' || verb === 'sail'));
  const actions = $derived(choices.filter((choice) => !moves.includes(choice) && choice.verb !== 'exchange'));
  const neighbours = $derived(
    desk.realm.ownArmies.filter((other) => other !== army && other.area === army.area && !other.abroad),
  );
  const [thisMonth, nextMonth] = $derived(army.dues);

  const standing = $derived.by(() => {
    if (desk.asked !== 'order' || army.abroad) return undefined;
    if (army.besieging && army.may_act) return 'presses the siege unless told otherwise';
    if (army.moves_left) return 'may march, then act';
    return army.may_act ? 'may act' : 'done for the month';
  });
</script>

<section
  class={['army', { chosen: isChosen }]}
  aria-label={capital(army.name)}
  style:--house={desk.realm.arms(army.house).deep}
>
  <button type="button" class="head" aria-expanded={isChosen} onclick={() => desk.visit({ kind: 'army', id: army.id })}>
    <span class="numeral">{ordinal(army.id)}</span>
    <span>
      <b>{figure(army.men)} men {desk.realm.whereabouts(army)}</b>
      {#if army.success}<span class="good small"><Laurels /> A military success this month</span>
      {:else if standing}<i class="soft small">{standing}</i>{/if}
    </span>
  </button>
  {#if isChosen || desk.asked === 'disband'}
    <div class="body stack">
      <ArmyFacts {army} />
      {#if desk.asked === 'muster'}
        <Button icon={iconOf('reinforce')} onclick={() => desk.open({ kind: 'muster', army: army.id })}>Add men</Button>
      {:else if desk.asked === 'disband' && thisMonth}
        {#if desk.realm.scene.month !== 'november'}
          <p>
            If it stays, it owes <b>{marks(total(thisMonth.stays))}</b> now{#if nextMonth && total(nextMonth.stays)},
              and
              <b class="bad">{marks(total(nextMonth.stays))}</b> in {capital(nextMonth.month)} unless it has a success{/if}.
          </p>
        {/if}
        <Choices choices={choices.filter(({ verb }) => verb === 'disband' || verb === 'winter')} />
      {:else if desk.asked === 'order'}
        <Choices choices={actions} />
        {#each neighbours as other (other.id)}
          <Button
            small
            icon={iconOf('exchange')}
            onclick={() => desk.open({ kind: 'exchange', army: army.id, other: other.id })}
          >
            Exchange men with the {ordinal(other.id)} army
          </Button>
        {/each}
        {#if army.moves_left && moves.length}
          <details>
            <summary class="soft small">Where it can march</summary>
            <div class="stack"><Choices choices={moves} folded={false} /></div>
          </details>
        {/if}
      {/if}
      <details>
        <summary class="soft small">What it will owe</summary>
        <DuesTable dues={army.dues} />
      </details>
    </div>
  {/if}
</section>

<style>
  .army {
    background: color-mix(in srgb, var(--vellum) 55%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .chosen {
    background: var(--vellum);
    border-color: var(--ink-soft);
    box-shadow: var(--lift);
  }
  .head {
    display: flex;
    gap: 0.55rem;
    align-items: center;
    width: 100%;
    padding: 0.4rem 0.5rem;
    line-height: 1.1;
    text-align: left;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .head span:not(.numeral, .good) {
    display: grid;
  }
  .numeral {
    flex: none;
    width: 2rem;
    padding: 0.35rem 0 0.75rem;
    font: 700 0.9rem / 1 var(--serif);
    color: #fff;
    text-align: center;
    background: var(--house);
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
  }
  .body {
    gap: 0.45rem;
    padding: 0 0.55rem 0.5rem;
  }
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }
</style>
