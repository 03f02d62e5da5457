<!-- `#/new/KIND`. `?scenario=ID` picks a scenario, and `?roster` takes the force kept under `roster` for the first side. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import { recall } from '../api/kept';
  import type { Catalogue, RosterDraft } from '../api/types';
  import { address } from '../router.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { KINDS, type Kind } from './kinds';
  import Muster from './Muster.svelte';

  let { path }: { path: string[] } = $props();
  const kind = $derived((Object.hasOwn(KINDS, path[0] ?? '') ? path[0] : 'battle') as Kind);
  const roster = address.query.has('roster') ? recall<RosterDraft | null>('roster', null) : null;
  let wanted = $state(address.query.get('scenario'));

  function listed({ scenarios }: Catalogue) {
    const rank = ({ id, summary }: Catalogue['scenarios'][number]) =>
      id === KINDS[kind].first ? 0 : ['example-turn', 'mirror'].includes(id) ? 3 : summary.points ? 2 : 1;
    return scenarios
      .filter((it) => it.kind === kind && (!roster || it.summary.points))
      .sort((a, b) => rank(a) - rank(b));
  }
</script>

<Page title="New {KINDS[kind].name}" width={64}>
  {#await api.get('/catalogue') then catalogue}
    {const scenarios = $derived(listed(catalogue))}
    {const chosen = $derived(scenarios.find(({ id }) => id === wanted) ?? scenarios[0])}
    <div class="columns">
      <div class="scenarios" role="radiogroup" aria-label="Scenario">
        {#each scenarios as { id, summary } (id)}
          <label>
            <input type="radio" name="scenario" checked={id === chosen?.id} onchange={() => (wanted = id)} />
            <span>
              <b>{summary.name}</b><span class="small">
                {summary.length} · {summary.points
                  ? 'any two armies'
                  : kind === 'campaign'
                    ? `${summary.sides.length} houses`
                    : 'set armies'}
              </span>
            </span>
          </label>
        {/each}
      </div>
      {#if chosen}
        {#key chosen.id}<Muster scenario={chosen} {catalogue} {roster} />{/key}
      {:else}
        <p>This server has no scenario of that kind.</p>
      {/if}
    </div>
  {:catch error}
    <Notice text={messageOf(error)} />
  {/await}
</Page>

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
  b {
    display: block;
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
