<!-- The choices that one scenario allows, and the button that starts it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, messageOf } from '../api/client';
  import { keep, keepToken } from '../api/kept';
  import type { BattleScene, Catalogue, Listing, NewGame } from '../api/types';
  import { screenOf } from '../game/screens';
  import PaceChoice from '../online/PaceChoice.svelte';
  import { go } from '../router.svelte';
  import Cited from '../rules/Cited.svelte';
  import { Asked } from '../tools/asked.svelte';
  import { armsOf, type Livery } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital, spelt } from '../ui/words';
  import ForceSize from './ForceSize.svelte';
  import Preview from './Preview.svelte';
  import { FULL, isPerson, type GameChoices } from './seat';
  import Seat from './Seat.svelte';

  interface Props {
    scenario: Listing;
    catalogue: Catalogue;
    choices: GameChoices;
    onstarted: () => void;
  }

  let { scenario, catalogue, choices = $bindable(), onstarted }: Props = $props();
  const { id, kind, summary } = untrack(() => scenario);
  let isStarting = $state(false);
  let fault = $state('');
  let livery = $state<Livery>((_, place) => armsOf(place));

  // Fetching the game's screen now gives its arms, and lets it open at once.
  screenOf(kind)?.().then(
    (screen) => (livery = screen.livery ?? livery),
    () => undefined,
  );

  const seats = $derived(choices.seats.slice(0, summary.sides.length));
  const here = $derived(seats.filter(({ holder }) => holder === 'here'));
  const isOnline = $derived(seats.some(({ holder }) => holder === 'link'));
  const isByTheDay = $derived(isOnline && !!choices.isByTheDay);

  /** Only what differs from the scenario, which may list forces of its own. */
  const forces = $derived.by(() => {
    if (!summary.points) return {};
    const own = summary.sides.map(({ army }) => army ?? '');
    const armies = seats.map((seat, place) => seat.roster?.army ?? seat.army ?? own[place]!);
    const isPicked = seats.some((seat, place) => !seat.roster && armies[place] !== own[place]);
    return { armies: isPicked ? armies : [], points: choices.points, rosters: seats.map(({ roster }) => roster) };
  });
  const options = $derived(summary.options.map(({ id }) => id).filter((id) => choices.options.includes(id)));
  const preview = new Asked((signal) => api.post('/previews', { body: { scenario: id, options, ...forces }, signal }));
  const sides = $derived(preview.value?.summary.sides ?? summary.sides);

  const full = summary.options.find((option) => option.id === FULL);

  /** An option that this scenario does not offer stays as it was, for the next one. */
  function tick(option: string, isOn: boolean) {
    choices.options = [...choices.options.filter((it) => it !== option), ...(isOn ? [option] : [])];
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (isStarting) return;
    const game: NewGame = {
      scenario: id,
      seats: seats.map((seat) => (isPerson(seat) ? 'human' : seat.holder)),
      players: seats.map((seat) => (isPerson(seat) ? seat.player.trim() : '')),
      invited: summary.sides.filter((_, place) => seats[place]?.holder === 'link').map((side) => side.id),
      table_dice: choices.hasTableDice && !isByTheDay,
      by_the_day: isByTheDay,
      options,
      ...forces,
    };
    [isStarting, fault] = [true, ''];
    try {
      const made = await api.post('/games', { body: game });
      keepToken(made.id, made.host_token);
      if (here.length === 1) keep('player', here[0]?.player);
      if (isOnline) keep(`invitations.${made.id}`, { tokens: made.tokens, watch_token: made.watch_token });
      onstarted();
      go(`game/${made.id}`);
    } catch (error) {
      [isStarting, fault] = [false, messageOf(error)];
    }
  }
</script>

<form class="stack" onsubmit={start}>
  <div class="about">
    <div class="stack">
      <h2>{summary.name}</h2>
      <p>{summary.about}</p>
    </div>
    {#if kind !== 'campaign'}<Preview scene={preview.value?.view as BattleScene | undefined} />{/if}
  </div>
  {#each summary.sides as usual, place (usual.id)}
    <Seat
      bind:seat={choices.seats[place]!}
      {usual}
      side={preview.fault ? undefined : sides[place]}
      arms={livery(usual.id, place)}
      bots={catalogue.bots[kind]}
      armies={summary.points ? catalogue.armies : undefined}
    />
  {/each}
  {#if isOnline}
    <Panel title="Live, or by the day?">
      <PaceChoice {isByTheDay} onchoose={(isOn) => (choices.isByTheDay = isOn)} />
    </Panel>
  {/if}
  <Panel title="Options">
    {#if summary.points}
      <ForceSize
        bind:points={choices.points}
        usual={summary.points}
        sizes={catalogue.force_points}
        roster={seats.some(({ roster }) => roster) ? sides.find((_, place) => seats[place]?.roster) : undefined}
      />
    {/if}
    <div>
      {#if full}
        <label class="tick">
          <input type="checkbox" bind:checked={() => choices.options.includes(FULL), (isOn) => tick(FULL, isOn)} />
          <b>{full.about}</b>
        </label>
      {:else}
        <p class="soft">This {kind} is for the full game alone.</p>
      {/if}
      {#each summary.options.filter((option) => option !== full) as option (option.id)}
        <label class="tick">
          <input
            type="checkbox"
            bind:checked={() => choices.options.includes(option.id), (isOn) => tick(option.id, isOn)}
          />
          <span><b>{spelt(option.id)}.</b> <span class="soft"><Cited text={capital(option.about)} /></span></span>
        </label>
      {/each}
      {#if !isByTheDay}<label class="tick">
          <input type="checkbox" bind:checked={choices.hasTableDice} />
          <span><b>Table dice.</b> <span class="soft">Throw your own dice, and enter their scores.</span></span>
        </label>{/if}
    </div>
  </Panel>
  <div class="start stack">
    <Notice text={fault || preview.fault} />
    <Button type="submit" kind="primary" disabled={isStarting}>
      {isOnline ? 'Start, and get the links' : here.length ? `Start the ${kind}` : `Watch the ${kind}`}
    </Button>
  </div>
</form>

<style>
  form {
    gap: 0.45rem;
  }
  .about {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1rem;
  }
  .about > .stack {
    flex: 1 1 14rem;
    gap: 0.3rem;
  }
  h2 {
    font-size: 1.35rem;
  }
  .tick {
    line-height: 1.15;
  }
  .start {
    font-size: 1.15rem;
  }
</style>
