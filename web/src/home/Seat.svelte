<!-- Who plays one side, and with what. -->
<script lang="ts">
  import { api, messageOf } from '../api/client';
  import type { Catalogue, Listing } from '../api/types';
  import type { Arms } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital, counted, spelt } from '../ui/words';
  import { isPerson, type SeatChoice } from './seat';

  interface Props {
    seat: SeatChoice;
    side: Listing['summary']['sides'][number];
    arms: Arms;
    bots: Catalogue['bots']['battle'];
    /** The lists to choose from, if the scenario allows a choice. */
    armies?: Catalogue['armies'];
  }

  let { seat = $bindable(), side, arms, bots, armies }: Props = $props();
  let fault = $state('');
  let chooser = $state<HTMLInputElement>();
  const army = $derived(armies?.find(({ id }) => id === seat.army));
  const name = $derived(army && seat.army !== side.army ? army.name : side.name);
  const bot = $derived(bots.find(({ id }) => id === seat.holder));

  async function read(file: File | undefined) {
    fault = '';
    if (!file || !chooser) return;
    chooser.value = '';
    try {
      const { draft } = await api.post('/rosters/read', { body: file, query: { name: file.name } });
      [seat.roster, seat.army] = [draft, draft.army];
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<div class="seat" role="group" aria-label={name}>
  <Shield {arms} size={2.6} />
  <div class="stack">
    <div>
      <h3>{name}</h3>
      <p class="small soft">{capital(side.about)}</p>
    </div>
    <div class="fields">
      <label class="field small">
        Played by
        <select bind:value={seat.holder}>
          <option value="here">A person, here</option>
          <option value="link">A person, by link</option>
          {#each bots as { id } (id)}<option value={id}>Computer: {spelt(id)}</option>{/each}
        </select>
      </label>
      {#if isPerson(seat)}
        <label class="field small">
          Player’s name<input bind:value={seat.player} maxlength="40" placeholder="Optional" />
        </label>
      {:else}
        <p class="small soft aside">{capital(bot?.about ?? '')}</p>
      {/if}
      {#if armies}
        <label class="field small">
          Army
          <select bind:value={seat.army} onchange={() => (seat.roster = null)}>
            {#each armies as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <div class="aside">
          {#if seat.roster}
            <Button small help="Let the game pick the force" onclick={() => (seat.roster = null)}>
              Your roster of {counted(seat.roster.units.length, 'line')} ×
            </Button>
          {:else}
            <Button
              small
              help="A roster in CSV or TOML, such as the army builder writes"
              onclick={() => chooser?.click()}
            >
              Use my own roster…
            </Button>
          {/if}
          <input type="file" hidden bind:this={chooser} onchange={() => read(chooser?.files?.[0])} />
        </div>
      {/if}
    </div>
    {#if army}<p class="small soft"><i>{army.about}</i></p>{/if}
    <Notice text={fault} />
  </div>
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.6rem 0.8rem;
    background: color-mix(in srgb, var(--vellum) 80%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .stack {
    gap: 0.3rem;
  }
  h3 {
    font-size: 1rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 0.7rem;
  }
  .aside {
    align-self: end;
    padding-bottom: 0.15rem;
    line-height: 1.1;
  }
  select,
  input {
    font-size: 1rem;
  }
  @media (max-width: 520px) {
    .fields {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
