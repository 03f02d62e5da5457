<!-- @component A house's family, its men of the Church, its allies and its lands. -->
<script lang="ts">
  import Helm from '~icons/game-icons/black-knight-helm';
  import Castle from '~icons/game-icons/castle';
  import Coronet from '~icons/game-icons/queen-crown';
  import Tomb from '~icons/game-icons/tombstone';
  import type { ScenePerson } from '../../api/types';
  import Panel from '../../ui/Panel.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import Glyph from '../Glyph.svelte';
  import { iconOf } from '../icons';
  import Choices from '../orders/Choices.svelte';
  import OrderButton from '../orders/OrderButton.svelte';
  import PlaceLink from '../PlaceLink.svelte';
  import { isOneOf, type Verb } from '../state/choices.svelte';
  import { figure } from '../words';
  import Character from './Character.svelte';
  import ChurchTrack from './ChurchTrack.svelte';
  import HousePicker from './HousePicker.svelte';
  import Strength from './Strength.svelte';

  const campaign = useCampaign();
  let shown = $state(campaign.realm.own?.id ?? campaign.realm.scene.houses[0]?.id ?? '');
  const house = $derived(campaign.realm.house(shown));
  const ordersFor = (person: string, verb: Verb) =>
    campaign.choices.of(null).filter((choice) => choice.person === person && isOneOf(choice, verb));
</script>

{#snippet nature({ character, binds }: ScenePerson)}
  {#if character}<Character {character} isExplained />{/if}
  {#if binds}<i class="bad small">The alliance with {binds} rests on his life.</i>{/if}
{/snippet}

{#if house}
  <HousePicker bind:house={shown} />
  <Panel title="The {house.name}" icon={Helm}>
    <Strength {house} />
    <ul class="plain">
      {#each house.family.filter((person) => !person.church) as person (person.id)}
        {const [study] = $derived(ordersFor(person.id, 'study'))}
        <li>
          {#if person.whereabouts === 'dead'}<Tomb />{:else if person.sex === 'prince'}<Helm />{:else}<Coronet />{/if}
          <span class="who">
            <b>{person.name}</b> <span class="soft small">{capital(person.kind)}, {person.status}</span>
          </span>
          {#if study && person.may_marry && person.whereabouts === 'home'}
            <OrderButton small choice={study} aria-label={study.label} help={study.detail}>
              Study: {figure(study.cost)}
            </OrderButton>
          {/if}
        </li>
        {#if person.character && person.whereabouts !== 'dead'}<li class="deed nature">
            {@render nature(person)}
          </li>{/if}
        {#if person.captor}<li class="deed">
            <Choices choices={ordersFor(person.id, 'ransom')} folded={false} />
          </li>{/if}
      {/each}
    </ul>
  </Panel>

  <Panel title="In the Church" icon={iconOf('stand')}>
    {#each house.family as person (person.id)}
      {#if person.church}
        <p><b>{person.name}</b> <span class="soft small">{person.status}</span></p>
        {#if person.character}<div>{@render nature(person)}</div>{/if}
        <ChurchTrack church={person.church} />
        {#if person.church.stage === 'trained'}<Choices choices={ordersFor(person.id, 'stand')} />{/if}
        {#if person.captor}<Choices choices={ordersFor(person.id, 'ransom')} folded={false} />{/if}
      {/if}
    {/each}
    {#if !house.family.some((person) => person.church)}
      <p class="soft small">
        Nobody yet. An unmarried prince who studies for ten months may stand for a vacant post, {campaign.realm.scene
          .has_bargains
          ? 'at the diet'
          : 'in winter'} too.
      </p>
    {/if}
  </Panel>

  <Panel title="Allies" icon={iconOf('truce')}>
    <ul class="plain">
      {#each house.allies as { name, by, seat, terms }, index (index)}
        <li>
          <Glyph of={by} />
          <span class="who">
            {#if seat}<PlaceLink place={{ kind: 'fortress', id: seat }} name={capital(name)} />{:else}<b>
                {capital(name)}
              </b>{/if}
            <span class="soft small">
              {terms}
            </span>
          </span>
        </li>
      {:else}
        <li class="soft small">None yet. Allies are won by marriage, in the Church and in feuds.</li>
      {/each}
    </ul>
  </Panel>

  <Panel title="Income" icon={Castle}>
    <table class="ruled small">
      <thead>
        <tr>
          <th scope="col">Next January</th>
          {#each ['Marks', 'Knights', 'Hire'] as column (column)}<th scope="col" class="figure">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each house.incomes as { fortress, name, brings, cut }, index (index)}
          <tr>
            <td>
              {#if fortress}<PlaceLink place={{ kind: 'fortress', id: fortress }} />{:else}{name}{/if}
              {#if cut}<i class="bad">{cut}</i>{/if}
            </td>
            {#each [brings.income, brings.levy, brings.hire] as count, column (column)}<td class="figure">
                {figure(count)}
              </td>{/each}
          </tr>
        {/each}
        <tr>
          <th scope="row">In all</th>
          {#each [house.revenue.income, house.revenue.levy, house.revenue.hire] as count, column (column)}
            <td class="figure"><b>{figure(count)}</b></td>
          {/each}
        </tr>
      </tbody>
    </table>
  </Panel>
{/if}

<style>
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.25rem 0;
  }
  li + li:not(.deed) {
    border-top: 1px solid color-mix(in srgb, var(--rule) 55%, transparent);
  }
  li > :global(svg) {
    flex: none;
    color: var(--ink-soft);
  }
  .deed {
    display: block;
  }
  .nature {
    margin-top: -0.3rem;
    padding: 0 0 0.3rem 1.7rem;
    line-height: 1.1;
  }
  .who {
    display: grid;
    flex: 1;
    justify-items: start;
    overflow-wrap: anywhere;
    line-height: 1.1;
  }
</style>
