<!-- @component What there is to know of one place. -->
<script lang="ts">
  import { capital, counted } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import Leader from '../house/Leader.svelte';
  import HouseName from '../HouseName.svelte';
  import PlaceLink from '../PlaceLink.svelte';
  import type { Place } from '../realm';
  import { figure, listed } from '../words';
  import { TOWNS } from './towns';

  let { place }: { place: Place } = $props();
  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const { kind, id } = $derived(place);
  const area = $derived(realm.area(realm.locate(place)?.area));
  const fortress = $derived(kind === 'fortress' ? realm.fortress(id) : undefined);
  const card = $derived(kind === 'opportunity' ? realm.opportunity(id) : undefined);
  const army = $derived(kind === 'army' ? realm.army(id) : undefined);

  const distinctions = $derived.by(() => {
    if (!fortress) return [];
    const elector = realm.scene.electors.find(({ seat }) => seat === id);
    const crossings = realm.atlas.borders.filter(({ crossing }) => crossing?.fortress === id);
    const banks = (between: string[]) => listed(between.map((bank) => realm.area(bank)?.name ?? ''));
    const seated = realm.seatedAt(id);
    const dependents = realm.dependentsOf(id).map((place) => realm.fortress(place)?.name ?? '');
    return [
      ...(seated ? [`It is the seat of the ${seated.name}.`] : []),
      ...(dependents.length ? [`${listed(dependents)} would fall with it.`] : []),
      ...crossings.map(
        ({ river, between }) => `It commands the crossing of the ${river ?? 'river'} between ${banks(between)}.`,
      ),
      ...(elector ? [`${elector.name}, an elector, has his seat here.`] : []),
      ...(fortress.coronation ? ['Kings are crowned here.'] : []),
      ...(fortress.port ? ['Its port gives passage by sea to its holder or ally.'] : []),
    ];
  });
</script>

{#if fortress}
  {const holding = $derived(realm.holding(id))}
  {const { garrison, walls } = $derived(realm.defences(fortress))}
  {const chief = $derived(realm.chiefOf(id))}
  {const cut = $derived(realm.house(holding?.holder)?.incomes.find((income) => income.fortress === id)?.cut)}
  <p>
    {TOWNS[fortress.kind].name} in {area?.name},
    {#if holding?.holder}held by the <HouseName house={holding.holder} size={13} />.
    {:else if holding?.ally_of}allied to the <HouseName house={holding.ally_of} size={13} />.
    {:else}neutral.{/if}
  </p>
  <p class="small">
    <b>Garrison {figure(garrison)}, walls {walls}{holding?.works ? `, with ${counted(holding.works, 'work')}` : ''}.</b>
    Each January it brings {fortress.brings}.
    {#if cut}<b class="bad">Its next income is {cut}.</b>{/if}
    {distinctions.join(' ')}
  </p>
  {#if chief}<p class="small">
      It cannot be attacked, and falls with <PlaceLink place={{ kind: 'fortress', id: chief }} />.
    </p>{/if}
  {#if holding?.siege}<p class="small bad">{holding.siege}</p>{/if}
{:else if card}
  <p>{capital(card.kind)} at {realm.fortress(card.fortress)?.name}{card.lapses ? ', until December' : ''}.</p>
  {#if card.about}<p class="soft small"><i>{card.about}</i></p>{/if}
  <p class="small">{card.terms}</p>
{:else if army}
  <p>{figure(army.men)} men {army.place}.</p>
  <p class="small">{army.about}</p>
  <Leader {army} />
  {#if army.reserve}<p class="small">
      It covers {listed(army.covers.map((fief) => realm.fortress(fief)?.name ?? ''))}.
    </p>{/if}
{:else if kind === 'exit'}
  <p class="small">From {area?.name} an army can leave the Empire here, to serve abroad for hire until November.</p>
{:else if area}
  <p class="small">
    {capital(area.landscape)}{realm.scene.plundered.includes(id) ? ', plundered this year' : ''}.
  </p>
  <p class="row small">
    {#each realm.atlas.fortresses.filter((town) => town.area === id) as town (town.id)}
      <span>
        <PlaceLink place={{ kind: 'fortress', id: town.id }} />
        <span class="soft">{figure(realm.defences(town).garrison)}</span>
      </span>
    {/each}
  </p>
{/if}

<style>
  .row {
    gap: 0 0.7rem;
  }
</style>
