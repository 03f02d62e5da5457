<!-- @component One of the viewer's armies. The chosen one shows all that it can do. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { SceneArmy } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Leader from '../house/Leader.svelte';
  import { iconOf } from '../icons';
  import { isMove, isOneOf } from '../state/choices.svelte';
  import { figure, listed } from '../words';
  import Choices from './Choices.svelte';
  import DuesByMonth from './DuesByMonth.svelte';
  import { lines } from './lines';
  import Weighed from './Weighed.svelte';

  let { army }: { army: SceneArmy } = $props();
  const campaign = useCampaign();
  const isChosen = $derived(campaign.selection.army?.id === army.id);
  const choices = $derived(campaign.choices.of(army.id));
  const moves = $derived(choices.filter(isMove));
  const actions = $derived(
    choices.filter((choice) => !isOneOf(choice, 'march', 'sail', 'exchange', 'send', 'halt', 'relieve', 'disband')),
  );
  /** C45: the cards that would help its siege. */
  const plays = $derived(
    campaign.choices.allowed('play').filter(({ fortress }) => fortress && fortress === army.besieging),
  );
  const dismissal = $derived(choices.filter((choice) => isOneOf(choice, 'disband') && !choice.refusal));
  const neighbours = $derived(
    campaign.realm.ownArmies.filter(
      (other) => other !== army && other.area === army.area && !other.abroad && !other.reserve && !army.reserve,
    ),
  );
  /** Once a siege runs into the autumn, the house is asked each month in any case. */
  const mayHalt = $derived(
    army.objective &&
      campaign.isLive &&
      (!army.besieging || (campaign.asked !== 'disband' && campaign.realm.scene.season === 'campaigning')),
  );

  const standing = $derived.by(() => {
    if (campaign.asked !== 'order' || army.abroad) return undefined;
    if (army.reserve) return 'waits to be called out';
    if (army.objective?.waits && army.moves_left) return 'waits for your order at a crossing';
    if (army.objective && army.may_act && !army.besieging) return 'goes on by itself as the turn ends';
    if (army.besieging && campaign.realm.holding(army.besieging)?.terms) return 'waits for the place to yield';
    if (army.besieging && army.may_act) return 'presses the siege unless told otherwise';
    if (army.moves_left) return 'may march, then act';
    return army.may_act ? 'may act' : 'done for the month';
  });
</script>

<section
  class={['army', { chosen: isChosen }]}
  aria-label={army.name}
  data-army={army.id}
  style:--house={campaign.realm.arms(army.house).deep}
>
  <button
    type="button"
    class="head"
    aria-expanded={isChosen}
    onclick={() => campaign.selection.visit({ kind: 'army', id: army.id })}
  >
    <span class="numeral">{army.ordinal}</span>
    <span>
      <b>{figure(army.men)} men {army.place}</b>
      {#if army.success}<span class="good small"><Laurels /> A military success this month</span>
      {:else if standing}<i class="soft small">{standing}</i>{/if}
    </span>
  </button>
  {#if isChosen || campaign.asked === 'disband'}
    <div class="body stack">
      {#if campaign.asked === 'muster'}
        <Button icon={iconOf('reinforce')} onclick={() => campaign.selection.open({ kind: 'muster', army: army.id })}>
          Add men
        </Button>
      {:else if campaign.asked === 'disband' || (army.wintering && !army.may_act)}
        <Choices choices={choices.filter((choice) => isOneOf(choice, 'disband', 'winter'))} />
        <p class="small">It {army.outlook}.</p>
      {:else if campaign.asked === 'order'}
        <Choices choices={[...plays, ...actions]} />
        {#each neighbours as other (other.id)}
          <Button
            small
            icon={iconOf('exchange')}
            onclick={() => campaign.selection.open({ kind: 'exchange', army: army.id, other: other.id })}
          >
            Exchange men with the {other.ordinal} army
          </Button>
        {/each}
        {#if army.moves_left && moves.length}
          <details>
            <summary class="soft small">Where it can march</summary>
            <div class="stack"><Choices choices={moves} folded={false} /></div>
          </details>
        {/if}
      {/if}
      {#if mayHalt}<Weighed order={lines.halt(army.id)} />{/if}
      {#if army.reserve}
        <p class="small">It covers {listed(army.covers.map((id) => campaign.realm.fortress(id)?.name ?? ''))}.</p>
      {/if}
      <p class="small">{army.about}</p>
      <Leader {army} />
      <details>
        <summary class="soft small">What it will owe</summary>
        <DuesByMonth dues={army.dues} april={army.april_pay} />
      </details>
      {#if campaign.asked === 'order' && dismissal.length}
        <details data-coach="home">
          <summary class="soft small">Send it home</summary>
          <Choices choices={dismissal} />
        </details>
      {/if}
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
    overflow-wrap: anywhere;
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
