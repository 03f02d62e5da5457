<!-- Who plays one side, and with what. -->
<script lang="ts">
  import { site } from '#site';
  import { api, messageOf } from '../api/client';
  import type { Catalogue, SideSummary } from '../api/types';
  import Notes from '../tools/Notes.svelte';
  import { armyLabel } from '../tools/own';
  import type { Arms } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital, counted } from '../ui/words';
  import BotOptions from './BotOptions.svelte';
  import { isPerson, type SeatChoice } from './seat';

  interface Props {
    seat: SeatChoice;
    /** The side as the scenario has it, and with the choices made unless they are refused. */
    usual: SideSummary;
    side?: SideSummary;
    arms: Arms;
    bots: Catalogue['bots']['battle'];
    /** The lists to choose from, if the scenario allows a choice. */
    armies?: Catalogue['armies'];
  }

  let { seat = $bindable(), usual, side, arms, bots, armies }: Props = $props();
  let fault = $state('');
  let notes = $state<string[]>([]);
  let chooser = $state<HTMLInputElement>();
  const army = $derived(armies?.find(({ id }) => id === (seat.roster?.army ?? seat.army ?? usual.army)));
  const name = $derived(side?.name ?? army?.name ?? usual.name);
  const bot = $derived(bots.find(({ id }) => id === seat.holder));

  /** Leaves the force to the game, which picks it from this list. */
  function pickFrom(army: string | null) {
    seat.army = army;
    seat.roster = null;
  }

  async function read(file: File | undefined) {
    fault = '';
    if (!file || !chooser) return;
    chooser.value = '';
    try {
      const read = await api.post('/rosters/read', { body: file, query: { name: file.name } });
      seat.roster = read.draft;
      notes = read.notes;
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<div class="seat" role="group" aria-label={name}>
  <Shield {arms} size={2.6} />
  <div class={['parts', { narrow: !armies }]}>
    <div>
      <h3>
        {name}{#if side?.points}<span class="soft">, {side.points} points</span>{/if}
      </h3>
      <p class="small soft">{capital(side?.about ?? '')}</p>
      {#if army}<p class="small soft way"><i>{army.about}</i></p>{/if}
    </div>
    <div class="fields">
      <label class="field small">
        Played by
        <select bind:value={seat.holder}>
          <option value="here">A person, here</option>
          {#if !site}<option value="link">A person, by link</option>{/if}
          <BotOptions {bots} />
        </select>
      </label>
      {#if isPerson(seat)}
        <label class="field small">
          Player’s name<input bind:value={seat.player} maxlength="40" placeholder="Optional" />
        </label>
      {:else}
        <p class="small soft aside">The computer. {capital(bot?.about ?? '')}</p>
      {/if}
      {#if armies}
        <label class="field small">
          Army
          <select bind:value={() => army?.id ?? null, pickFrom}>
            {#each armies as list (list.id)}<option value={list.id}>{armyLabel(list, armies)}</option>{/each}
          </select>
        </label>
        <div class="aside">
          {#if seat.roster}
            <Button small help="Let the game pick the force" onclick={() => pickFrom(army?.id ?? null)}>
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
    {#if fault || (seat.roster && notes.length)}
      <div class="below">
        {#if fault}<Notice text={fault} />{:else}<Notes {notes} />{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.2rem 0.8rem 0.3rem;
    align-items: center;
    background: color-mix(in srgb, var(--vellum) 80%, transparent);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--fields, 24rem);
    gap: 0.2rem 0.8rem;
    align-items: center;
  }
  .narrow {
    --fields: 19rem;
  }
  .below {
    grid-column: 1 / -1;
  }
  .way {
    margin-top: 0.3rem;
  }
  p {
    line-height: 1.1;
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
  }
  select,
  input {
    font-size: 1rem;
  }
  @media (max-width: 1100px) {
    .seat {
      align-items: start;
    }
    .parts {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (max-width: 520px) {
    .fields {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
