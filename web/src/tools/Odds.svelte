<script lang="ts">
  import { keptDraft } from '../ui/draft.svelte';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import ChargeOdds from './ChargeOdds.svelte';
  import FightOdds from './FightOdds.svelte';
  import { builtInRules, numbersOf } from './rules';
  import RulesChoice from './RulesChoice.svelte';
  import ShotOdds from './ShotOdds.svelte';
  import StrikeOdds from './StrikeOdds.svelte';
  import WithCatalogue from './WithCatalogue.svelte';

  const TABS = [
    { id: 'fight', name: 'A fight' },
    { id: 'shot', name: 'Shooting' },
    { id: 'strike', name: 'Any dice' },
    { id: 'charge', name: 'A charge' },
  ];
  let chosen = $state('fight');
  let isExact = $state(false);
  const house = keptDraft('odds.rules', builtInRules);
</script>

<Page title="Odds" about="Worked out exactly, with the best re-rolls on both sides.">
  <Tabs tabs={TABS} bind:chosen label="What to work out" />
  <WithCatalogue>
    {#snippet children(catalogue)}
      {const { armies } = $derived(catalogue)}
      {const rules = $derived(numbersOf(house.value, catalogue))}
      {#if chosen === 'fight'}<FightOdds
          {armies}
          {rules}
          zeroHolds={house.value.zeroHolds}
          isFull={!!house.value.full}
          {isExact}
        />
      {:else if chosen === 'shot'}<ShotOdds {armies} {rules} {isExact} />
      {:else if chosen === 'strike'}<StrikeOdds {isExact} />
      {:else}<ChargeOdds />{/if}
      {#if chosen === 'fight' || chosen === 'shot'}<RulesChoice {catalogue} bind:value={house.value} />{/if}
    {/snippet}
  </WithCatalogue>
  {#if chosen !== 'charge'}
    <label class="tick small"><input type="checkbox" bind:checked={isExact} />Show the fractions</label>
  {/if}
</Page>
