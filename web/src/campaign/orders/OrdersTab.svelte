<!-- @component What the house is asked now, and its armies. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import TaskLine from '../house/TaskLine.svelte';
  import HouseName from '../HouseName.svelte';
  import { iconOf } from '../icons';
  import { figure, marks } from '../words';
  import ArmyCard from './ArmyCard.svelte';
  import Choice from './Choice.svelte';
  import Choices from './Choices.svelte';
  import Gifts from './Gifts.svelte';

  const desk = useDesk();
  const { own, ownArmies, scene } = $derived(desk.realm);
  const pressing = $derived(desk.allowed(['hearten', 'forfeit', 'stand', 'ransom']));
  const offer = $derived(desk.game.log.findLast(({ type }) => type === 'offer-made'));
  const title = $derived(
    { muster: 'The muster', disband: `The end of ${capital(scene.month)}` }[desk.asked ?? ''] ?? 'Your armies',
  );
</script>

{#if desk.asked === 'gifts'}
  <Panel title="Gifts to the electors" icon={iconOf('elector')}><Gifts /></Panel>
{:else if (desk.asked === 'offer' && !scene.engagement) || desk.asked === 'elect'}
  <Panel title={desk.asked === 'offer' ? 'An offer' : 'Name your king'} icon={iconOf(desk.asked)}>
    {#if offer && desk.asked === 'offer'}<p>{offer.text}</p>{/if}
    {#each desk.allowed(['accept', 'pass', 'elect']) as choice (choice.order)}
      <Choice ways={[choice]} primary={choice.verb === 'accept'} />
    {/each}
  </Panel>
{/if}

{#if own}
  {#if ownArmies.length || desk.asked === 'muster'}
    <Panel {title} icon={iconOf(desk.asked === 'disband' ? 'end' : 'raise')}>
      {#if desk.asked === 'muster'}
        <p>
          You can call on <b>{figure(own.muster.knights)} knights</b> and hire
          <b>{figure(own.muster.mercenaries)} mercenaries</b>. What you pay now lasts to the end of August. Your
          fortresses are lit on the map.
        </p>
        <Button
          kind={ownArmies.length ? 'plain' : 'primary'}
          wide
          icon={iconOf('raise')}
          data-coach="raise"
          why={own.muster.armies ? null : 'The house has all the armies that it may have.'}
          onclick={() => desk.open({ kind: 'muster' })}
        >
          Raise {ownArmies.length ? 'another' : 'an'} army
        </Button>
      {:else if desk.asked === 'disband'}
        <p data-coach="dues">
          As things stand, the house pays <b class={{ bad: own.dues }}>{marks(own.dues)}</b> this month.
        </p>
      {/if}
      {#each ownArmies as army (army.id)}<ArmyCard {army} />{/each}
    </Panel>
  {:else if desk.asked !== 'gifts'}
    <p class="soft">The house has no army in the field. Armies are raised in April.</p>
    {#if desk.allowed(['study']).length}
      <Button icon={iconOf('study')} onclick={() => (desk.tab = 'family')}>Choose a prince for the Church</Button>
    {/if}
  {/if}

  {#if pressing.length}
    <Panel title="Affairs of the house" icon={iconOf('seal')}><Choices choices={pressing} /></Panel>
  {/if}
  <Panel title={own.task ? 'Your secret task' : 'Your aim'} icon={iconOf('crown')}><TaskLine house={own} /></Panel>
{/if}

{#if scene.order.length}
  <Panel title="Order of play in {capital(scene.month)}">
    <ol class="plain row small">
      {#each scene.order as house (house)}
        <li aria-current={house === scene.question?.house ? 'step' : undefined}><HouseName {house} size={14} /></li>
      {/each}
    </ol>
  </Panel>
{/if}

<style>
  ol {
    gap: 0.15rem;
  }
  li {
    padding: 0.1rem 0.35rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  [aria-current] {
    font-weight: 700;
    background: var(--vellum);
    border-color: var(--ink-soft);
  }
</style>
