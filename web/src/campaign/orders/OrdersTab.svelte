<!-- @component What the house is asked now, and its armies. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';
  import Court from '../court/Court.svelte';
  import Alarms from '../house/Alarms.svelte';
  import TaskLine from '../house/TaskLine.svelte';
  import HouseName from '../HouseName.svelte';
  import { iconOf } from '../icons';
  import ArmyCard from './ArmyCard.svelte';
  import Besieged from './Besieged.svelte';
  import Choices from './Choices.svelte';
  import Foretold from './Foretold.svelte';
  import Works from './Works.svelte';

  const campaign = useCampaign();
  const { own, ownArmies, scene } = $derived(campaign.realm);
  const pressing = $derived(campaign.choices.allowed('hearten', 'forfeit', 'stand', 'ransom'));
  const [end] = $derived(campaign.choices.allowed('end'));
  /** A warning comes before the armies. Without one, their orders need the room more. */
  const hasWarning = $derived(campaign.asked !== 'muster' && Boolean(end?.warnings.length));
  const title = $derived(
    campaign.asked === 'muster'
      ? 'The muster'
      : campaign.asked === 'disband'
        ? `The end of ${capital(scene.month)}`
        : 'Your armies',
  );
</script>

{#each campaign.realm.besieged as holding (holding.id)}<Besieged {holding} />{/each}
<Alarms />
{#if own && !own.resigned}
  {#if hasWarning}<Foretold choice={end} />{/if}
  {#if ownArmies.length || campaign.asked === 'muster'}
    <Panel {title} icon={iconOf(campaign.asked === 'disband' ? 'end' : 'raise')}>
      {#if campaign.asked === 'muster'}
        <Button
          kind={ownArmies.length ? 'plain' : 'primary'}
          wide
          icon={iconOf('raise')}
          data-coach="raise"
          why={own.muster.armies ? null : 'The house has all the armies that it may have.'}
          onclick={() => campaign.selection.open({ kind: 'muster' })}
        >
          Raise {ownArmies.length ? 'another' : 'an'} army
        </Button>
        {#if scene.full && own.muster.armies && !ownArmies.some(({ reserve }) => reserve)}
          <Button
            wide
            icon={iconOf('reserve')}
            data-coach="reserve"
            onclick={() => campaign.selection.open({ kind: 'muster', isReserve: true })}
          >
            Keep a reserve
          </Button>
        {/if}
        {#if campaign.choices.of(null).some((choice) => isOneOf(choice, 'fortify'))}
          <details>
            <summary>Fortify a fief</summary>
            <Works />
          </details>
        {/if}
        <p class="small">{scene.question?.notes.join(' ')}</p>
      {/if}
      {#each ownArmies as army (army.id)}<ArmyCard {army} />{/each}
    </Panel>
  {:else}
    <p class="soft">The house has no army in the field.</p>
    {#if campaign.choices.allowed('study').length}
      <Button icon={iconOf('study')} onclick={() => (campaign.selection.tab = 'family')}>
        Choose a prince for the Church
      </Button>
    {/if}
  {/if}

  {#if !end?.warnings.length}<Foretold choice={end} />{/if}

  {#if pressing.length}
    <Panel title="Affairs of the house" icon={iconOf('seal')}><Choices choices={pressing} /></Panel>
  {/if}
  {#if scene.has_bargains}<Court />{/if}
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
  summary {
    padding: 0.2rem 0;
    font-weight: 700;
    cursor: pointer;
  }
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
