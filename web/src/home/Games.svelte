<!-- The games to go on with, those that wait for this player first; and import, export and delete. -->
<script lang="ts">
  import { site } from '#site';
  import Folder from '~icons/game-icons/open-folder';
  import Export from '~icons/game-icons/tied-scroll';
  import Bin from '~icons/game-icons/trash-can';
  import { awaitsUs } from '../api/briefs';
  import { api, download, gameApi, messageOf, tokenFor } from '../api/client';
  import { forgetGame, keepToken, tokens } from '../api/kept';
  import { silence } from '../api/transport';
  import type { GameBrief } from '../api/types';
  import ExportNote from '../game/ExportNote.svelte';
  import { askForKey } from '../online/key.svelte';
  import { go } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { ago, players } from './brief';
  import DeleteGame from './DeleteGame.svelte';
  import { KINDS } from './kinds';

  const FEW = 4;
  let games = $state.raw<GameBrief[] | null>(null);
  let fault = $state('');
  let isOffline = $state(false);
  let showsAll = $state(false);
  let doomed = $state.raw<GameBrief | null>(null);
  /** The server keeps the list of all its games for whoever has the operator's key. */
  let needsKey = $state(false);
  let exported = $state.raw<GameBrief | null>(null);
  /** The id of a game just imported, whose secrets are not those of the game that was exported. */
  let dealtAnew = $state<string | null>(null);
  /** What came of importing many games at once. */
  let imported = $state('');
  let chooser: HTMLInputElement;

  const rank = (game: GameBrief) => (awaitsUs(game) ? 0 : game.result || game.damaged ? 2 : 1);

  async function load() {
    const kept = Object.entries(tokens()).map(([id, token]) => ({ id, token }));
    try {
      const [ours, listed] = await Promise.all([
        api.post('/games/briefs', { body: { games: kept.slice(-200) } }),
        // Only the operator may list every game, and a guest needs no more than his own.
        api.get('/games').catch(() => null),
      ]);
      needsKey = !listed;
      const others = (listed?.games ?? []).filter(({ id }) => !ours.games.some((game) => game.id === id));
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
    [fault, imported] = ['', ''];
    await work().catch((error) => (fault = messageOf(error)));
  }

  async function open(file: File | undefined) {
    chooser.value = '';
    if (!file) return;
    const many = await site?.importAll(file);
    if (many) {
      [imported, fault] = [many.said, many.fault];
      return load();
    }
    const { id, host_token, dealt_anew } = await api.post('/games/import', { body: file });
    keepToken(id, host_token);
    if (!dealt_anew) return go(`game/${id}`);
    dealtAnew = id;
    await load();
  }

  async function remove({ id, role }: GameBrief) {
    doomed = null;
    if (role === 'host') await api.delete('/games/{id}', { path: { id }, token: tokens()[id] });
    forgetGame(id);
    await load();
  }

  async function save(game: GameBrief) {
    await download(gameApi(game.id, await tokenFor(game.id)).raw.get('/export'), `${game.title}.json`);
    exported = game;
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
  <Notice text={isOffline ? `${silence()} Nothing is lost; trying again…` : fault} />
  {#if imported}<p role="status">{imported}</p>{/if}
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
                {#if awaitsUs(game)}<span class="turn">Your turn</span>{/if}
                <span class="small soft">{players(game)} · {ago(game.updated)}</span>
              </span>
              <i class={['small', { bad: game.damaged }]}>{game.damaged ?? game.result ?? game.prompt}</i>
            </span>
          </a>
          <Button kind="quiet" icon={Export} label="Export {game.title}" onclick={() => attempt(() => save(game))} />
          <Button
            kind="quiet"
            icon={Bin}
            label="{game.role === 'host' ? 'Delete' : 'Forget'} {game.title}"
            onclick={() => (doomed = game)}
          />
        </li>
      {/each}
    </ul>
    {#if games.length > FEW && !showsAll}<Button small kind="quiet" onclick={() => (showsAll = true)}>
        Show all {games.length} games
      </Button>{/if}
  {:else if games}
    <p class="soft">
      <i>
        {needsKey ? 'This browser has no games yet.' : 'No games yet.'} Each one that you start is kept here, move by move.
      </i>
    </p>
  {/if}
  {#if exported && !exported.result}<div role="status">
      <ExportNote hasSecrets={exported.game === 'campaign'} />
    </div>{/if}
  {#if needsKey}
    <Button small kind="quiet" onclick={() => askForKey().then(load)}>I run this server: show all its games</Button>
  {/if}
</Panel>

{#if doomed}
  {const game = $derived(doomed)}
  <DeleteGame {game} onconfirm={() => attempt(() => remove(game))} onclose={() => (doomed = null)} />
{/if}

{#if dealtAnew}
  <Dialog title="Imported, with new secrets" onclose={() => (dealtAnew = null)}>
    <p>
      This game was exported before its end, so the file did not hold the rivals’ secrets. Their tasks have been dealt
      anew, and the dice to come are fresh. The position and the log are as they were.
    </p>
    {#snippet actions()}<Button kind="primary" href="#/game/{dealtAnew}">Play on</Button>{/snippet}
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
