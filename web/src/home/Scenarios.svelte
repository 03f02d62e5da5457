<!-- The scenarios of one kind, beside the choices that the picked one allows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { recall } from '../api/kept';
  import type { Catalogue, Listing, RosterDraft } from '../api/types';
  import { address } from '../router.svelte';
  import { isOwnScenario } from '../tools/own';
  import { keptDraft } from '../ui/draft.svelte';
  import { KINDS, type Kind } from './kinds';
  import Muster from './Muster.svelte';
  import { usualChoices } from './seat';

  const given: { kind: Kind; catalogue: Catalogue } = $props();
  const { kind, catalogue } = untrack(() => given);
  const roster = address.query.has('roster') ? recall<RosterDraft | null>('roster', null) : null;

  const rank = ({ id, summary }: Listing) =>
    id === KINDS[kind].first ? 0 : ['example-turn', 'mirror'].includes(id) ? 3 : summary.points ? 2 : 1;
  const scenarios = catalogue.scenarios
    .filter((it) => it.kind === kind && (!roster || it.summary.points))
    .sort((a, b) => rank(a) - rank(b));

  const mostSides = Math.max(...catalogue.scenarios.map(({ sides }) => sides.length));
  const choices = keptDraft(`draft.new-${kind}`, () => usualChoices(mostSides));
  choices.value.scenario = address.query.get('scenario') ?? choices.value.scenario;
  if (roster) {
    choices.value.seats[0]!.roster = roster;
    choices.value.points = null;
    if (!scenarios.some(({ id }) => id === choices.value.scenario)) choices.value.scenario = 'pitched-battle';
  }
  const chosen = $derived(scenarios.find(({ id }) => id === choices.value.scenario) ?? scenarios[0]);

  const sides = ({ points, sides }: Listing['summary']) =>
    points ? 'any two armies' : kind === 'campaign' ? `${sides.length} houses` : 'set armies';
</script>

<div class="columns">
  <div class="scenarios" role="radiogroup" aria-label="Scenario">
    {#each scenarios as { id, summary } (id)}
      <label>
        <input
          type="radio"
          name="scenario"
          checked={id === chosen?.id}
          onchange={() => (choices.value.scenario = id)}
        />
        <span>
          <b>{summary.name}</b>
          <span class="small">{summary.length} · {sides(summary)}</span>
          {#if isOwnScenario(catalogue.own, id)}<i class="small">Your own: {id}</i>{/if}
        </span>
      </label>
    {/each}
  </div>
  {#if chosen}
    {#key chosen.id}
      <Muster scenario={chosen} {catalogue} bind:choices={choices.value} onstarted={choices.discard} />
    {/key}
  {:else}
    <p>There is no scenario of that kind.</p>
  {/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 15.5rem minmax(0, 1fr);
    gap: 1.5rem;
    align-items: start;
  }
  .scenarios {
    display: grid;
    gap: 0.3rem;
  }
  label {
    position: relative;
    padding: 0.4rem 0.7rem;
    line-height: 1.15;
    background: color-mix(in srgb, var(--vellum) 60%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--vellum);
  }
  label:has(:checked) {
    color: #fff6df;
    background: var(--gules);
    box-shadow: inset 0 0 0 1px var(--gilt);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 1px;
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }
  b,
  i {
    display: block;
    overflow-wrap: anywhere;
  }
  @media (max-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
      gap: 1rem;
    }
    .scenarios {
      grid-template-columns: 1fr 1fr;
    }
    label {
      padding: 0.3rem 0.5rem;
    }
    label .small {
      font-size: 0.8rem;
    }
  }
</style>
