<!-- @component The chronicle so far, a year at a time, each beside its map. -->
<script lang="ts">
  import { messageOf } from '../../api/client';
  import type { LiveGame } from '../../game/live.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { atlasOf } from '../atlas';
  import Annal from './Annal.svelte';
  import { watchChronicle } from './annals.svelte';
  import YearMap from './YearMap.svelte';

  /** It opens at the latest year, unless it is to be read from the start. */
  let { game, fromStart }: { game: LiveGame; fromStart?: boolean } = $props();
  const chronicle = watchChronicle(() => game);
  const years = $derived(chronicle.years ?? []);
  let picked = $state<string>();
  const year = $derived(years.find(({ name }) => name === picked) ?? years.at(fromStart ? 0 : -1));
  const next = $derived(year && years[years.indexOf(year) + 1]);
  let tabs = $state<HTMLElement>();

  function readOn(name: string) {
    picked = name;
    tabs?.querySelectorAll<HTMLElement>('[role=tab]')[years.findIndex((it) => it.name === name)]?.focus();
  }
</script>

<section class="reign stack" aria-label="The years">
  {#if year}
    <div bind:this={tabs}>
      <Tabs
        label="The years"
        tabs={years.map(({ name }) => ({ id: name, name }))}
        chosen={year.name}
        onchoose={(name) => (picked = name)}
      />
    </div>
    <div class="spread">
      <div class="stack">
        <Annal {year} />
        {#if next}<p><Button small onclick={() => readOn(next.name)}>Read on: {next.name}</Button></p>{/if}
      </div>
      {#await atlasOf(game) then atlas}<YearMap {atlas} {year} />{:catch error}<Notice
          text={messageOf(error)}
        />{/await}
    </div>
  {:else if chronicle.fault}
    <Notice text={chronicle.fault} />
    <p><Button onclick={chronicle.retry}>Try again</Button></p>
  {:else}
    <p class="soft">{chronicle.years ? 'The chronicle is written when a year ends, and none has yet.' : '…'}</p>
  {/if}
</section>

<style>
  .reign {
    container-type: inline-size;
  }
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  @container (min-width: 40rem) {
    .spread {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }
</style>
