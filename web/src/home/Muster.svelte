<!-- The choices that one scenario allows, and the button that starts it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, messageOf } from '../api/client';
  import { keep, keepToken, recall } from '../api/kept';
  import type { Catalogue, Listing, NewGame, RosterDraft } from '../api/types';
  import { screenOf } from '../game/screens';
  import { go } from '../router.svelte';
  import Cited from '../rules/Cited.svelte';
  import { armsOf, type Livery } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { capital, spelt } from '../ui/words';
  import Preview from './Preview.svelte';
  import { isPerson, type SeatChoice } from './seat';
  import Seat from './Seat.svelte';

  let { scenario, catalogue, roster }: { scenario: Listing; catalogue: Catalogue; roster: RosterDraft | null } =
    $props();
  const { id, kind, summary } = untrack(() => scenario);

  let seats = $state(
    summary.sides.map((side, place): SeatChoice => {
      const own = place ? null : untrack(() => roster);
      return {
        holder: place ? 'captain' : 'here',
        player: place ? '' : recall('player', ''),
        army: own?.army ?? side.army ?? '',
        roster: own,
      };
    }),
  );
  let points = $state(summary.points ?? 0);
  let options = $state<string[]>([]);
  let hasTableDice = $state(false);
  let isStarting = $state(false);
  let fault = $state('');
  let livery = $state<Livery>((_, place) => armsOf(place));

  // Fetching the game's screen now gives its arms, and lets it open at once.
  screenOf(kind)?.().then(
    (screen) => (livery = screen.livery ?? livery),
    () => undefined,
  );

  const here = $derived(seats.filter(({ holder }) => holder === 'here'));
  const isOnline = $derived(seats.some(({ holder }) => holder === 'link'));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (isStarting) return;
    const chosen = summary.points
      ? { points, armies: seats.map((it) => it.army), rosters: seats.map((it) => it.roster) }
      : {};
    const game: NewGame = {
      scenario: id,
      seats: seats.map((seat) => (isPerson(seat) ? 'human' : seat.holder)),
      players: seats.map((seat) => (isPerson(seat) ? seat.player.trim() : '')),
      invited: summary.sides.filter((_, place) => seats[place]?.holder === 'link').map((side) => side.id),
      table_dice: hasTableDice,
      options,
      ...chosen,
    };
    [isStarting, fault] = [true, ''];
    try {
      const made = await api.post('/games', { body: game });
      keepToken(made.id, made.host_token);
      if (here.length === 1) keep('player', here[0]?.player);
      if (isOnline) keep(`invitations.${made.id}`, { tokens: made.tokens, watch_token: made.watch_token });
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
    {#if kind !== 'campaign'}<Preview {id} />{/if}
  </div>
  {#each summary.sides as side, place (side.id)}
    <Seat
      bind:seat={seats[place]!}
      {side}
      arms={livery(side.id, place)}
      bots={catalogue.bots[kind].filter((bot) => bot.is_opponent)}
      armies={summary.points ? catalogue.armies : undefined}
    />
  {/each}
  <Panel title="Options">
    {#if summary.points}
      <div class="row">
        Size of each force <Stepper label="Points" bind:value={points} min={125} max={4000} step={25} /> points
      </div>
    {/if}
    {#each summary.options as option (option.id)}
      <label class="tick">
        <input type="checkbox" value={option.id} bind:group={options} />
        <span><b>{spelt(option.id)}.</b> <span class="soft"><Cited text={capital(option.about)} /></span></span>
      </label>
    {/each}
    <label class="tick">
      <input type="checkbox" bind:checked={hasTableDice} />
      <span><b>Table dice.</b> <span class="soft">Throw your own dice, and enter their scores.</span></span>
    </label>
  </Panel>
  <div class="start stack parchment">
    <Notice text={fault} />
    <Button type="submit" kind="primary" disabled={isStarting}>
      {isOnline ? 'Start, and get the links' : here.length ? `Start the ${kind}` : `Watch the ${kind}`}
    </Button>
  </div>
</form>

<style>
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
    position: sticky;
    bottom: 0;
    padding: 0.6rem 0;
    border-top: 3px double var(--rule);
    font-size: 1.15rem;
  }
</style>
