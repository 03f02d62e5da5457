<!-- The games to go on with, those that wait for this player first; and import, export and delete. -->
<script lang="ts">
  import Folder from '~icons/game-icons/open-folder';
  import Export from '~icons/game-icons/tied-scroll';
  import Bin from '~icons/game-icons/trash-can';
  import { api, ApiError, download, gameApi, messageOf, tokenFor } from '../api/client';
  import { forgetGame, keepToken, tokens } from '../api/kept';
  import type { GameBrief } from '../api/types';
  import { go } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { spelt } from '../ui/words';
  import { KINDS } from './kinds';

  const FEW = 4;
  let games = $state.raw<GameBrief[] | null>(null);
  let fault = $state('');
  let isOffline = $state(false);
  let showsAll = $state(false);
  let doomed = $state.raw<GameBrief | null>(null);
  /** Only a game's host can delete it. A guest can take it off this list. */
  let isGuest = $state(false);
  let chooser: HTMLInputElement;

  const isOurs = ({ held, awaiting }: GameBrief) => held.includes(awaiting ?? '');
  const rank = (game: GameBrief) => (isOurs(game) ? 0 : game.result || game.damaged ? 2 : 1);

  async function load() {
    const kept = Object.entries(tokens()).map(([id, token]) => ({ id, token }));
    try {
      const [ours, listed] = await Promise.all([
        api.post('/games/briefs', { body: { games: kept.slice(-200) } }),
        // Only the operator may list every game, and a guest needs no more than his own.
        api.get('/games').catch(() => ({ games: [] })),
      ]);
      const others = listed.games.filter(({ id }) => !ours.games.some((game) => game.id === id));
      games = [...ours.games, ...others].sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
      isOffline = false;
    } catch {
      isOffline = true;
    }
  }

  $effect(() => {
    void load();
    const timer = setInterval(() => document.hidden || load(), 5000);
    return () => clearInterval(timer);
  });

  async function attempt(work: () => Promise<unknown>) {
    fault = '';
    await work().catch((error) => (fault = messageOf(error)));
  }

  async function open(file: File | undefined) {
    chooser.value = '';
    if (!file) return;
    const { id, host_token } = await api.post('/games/import', { body: file });
    keepToken(id, host_token);
    go(`game/${id}`);
  }

  async function remove({ id }: GameBrief) {
    try {
      if (!isGuest) await api.delete('/games/{id}', { path: { id }, token: tokens()[id] });
    } catch (error) {
      if (error instanceof ApiError && error.status === 403) return void (isGuest = true);
      doomed = null;
      throw error;
    }
    forgetGame(id);
    doomed = null;
    await load();
  }

  const save = async ({ id, title }: GameBrief) =>
    download(gameApi(id, await tokenFor(id)).raw.get('/export'), `${title}.json`);

  function players({ seats, held }: GameBrief): string {
    const who = ({ side, seat, player }: GameBrief['seats'][number]) =>
      player || (seat !== 'human' ? spelt(seat) : held.length === 1 && held[0] === side ? 'you' : '');
    return seats
      .map((seat) => (who(seat) ? `${seat.name} (${who(seat)})` : seat.name))
      .join(seats.length === 2 ? ' against ' : ', ');
  }

  function ago(seconds: number): string {
    const minutes = Math.max(0, Date.now() / 1000 - seconds) / 60;
    const [count, unit] =
      minutes < 60
        ? [minutes, 'minute' as const]
        : minutes < 1440
          ? [minutes / 60, 'hour' as const]
          : [minutes / 1440, 'day' as const];
    return minutes < 1
      ? 'just now'
      : new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(count), unit);
  }
</script>

<Panel title="Go on with a game">
  {#snippet aside()}
    <Button
      small
      icon={Folder}
      help="Open a game that was exported, or saved in the terminal"
      onclick={() => chooser.click()}
    >
      Import
    </Button>
    <input type="file" hidden bind:this={chooser} onchange={() => attempt(() => open(chooser.files?.[0]))} />
  {/snippet}
  <Notice text={isOffline ? 'The server does not answer. Nothing is lost; trying again…' : fault} />
  {#if games?.length}
    <ul class="plain">
      {#each showsAll ? games : games.slice(0, FEW) as game (game.id)}
        {const kind = $derived(KINDS[game.game])}
        <li>
          <a href="#/game/{game.id}">
            <kind.icon color={kind.colour} />
            <span class="what">
              <span>
                <b>{game.title}</b>
                {#if isOurs(game)}<span class="turn">Your turn</span>{/if}
                <span class="small soft">{players(game)} · {ago(game.updated)}</span>
              </span>
              <i class={['small', { bad: game.damaged }]}>{game.damaged ?? game.result ?? game.prompt}</i>
            </span>
          </a>
          <Button kind="quiet" icon={Export} label="Export {game.title}" onclick={() => attempt(() => save(game))} />
          <Button
            kind="quiet"
            icon={Bin}
            label="Delete {game.title}"
            onclick={() => ([doomed, isGuest] = [game, false])}
          />
        </li>
      {/each}
    </ul>
    {#if games.length > FEW && !showsAll}<Button small kind="quiet" onclick={() => (showsAll = true)}>
        Show all {games.length} games
      </Button>{/if}
  {:else if games}
    <p class="soft"><i>No games yet. Each one that you start is kept here, move by move.</i></p>
  {/if}
</Panel>

{#if doomed}
  {const game = $derived(doomed)}
  <Dialog title={isGuest ? 'Forget this game?' : 'Delete this game?'} onclose={() => (doomed = null)}>
    <p><b>{game.title}</b>: {players(game)}.</p>
    <p>
      {isGuest
        ? 'Only its host can delete it. You can take it off this list, and your link will bring it back.'
        : 'It will be gone for everyone who plays it. To keep a copy, export it first.'}
    </p>
    {#snippet actions()}
      <Button onclick={() => (doomed = null)}>Keep it</Button>
      <Button kind="primary" onclick={() => attempt(() => remove(game))}>{isGuest ? 'Forget it' : 'Delete it'}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  li,
  a {
    display: flex;
    align-items: center;
  }
  li + li {
    border-top: 1px solid rgb(185 162 117 / 55%);
  }
  a {
    flex: 1;
    gap: 0.8rem;
    min-width: 0;
    padding: 0.4rem 0.5rem;
    line-height: 1.2;
    color: inherit;
    text-decoration: none;
    border-radius: var(--radius);
  }
  a:hover {
    background: var(--vellum);
  }
  a > :global(svg) {
    flex: none;
    font-size: 1.6rem;
  }
  .what {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.05rem;
  }
  i {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  i.bad {
    white-space: normal;
  }
  .turn {
    padding: 0 0.45rem;
    font-size: 0.85rem;
    font-weight: 700;
    color: #fff6df;
    white-space: nowrap;
    background: var(--gules);
    border-radius: 2px;
  }
</style>
