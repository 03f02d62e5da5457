<!-- Opens the game in the address, keeps it live, and hands it to its own kind of screen. -->
<script lang="ts">
  import { ApiError, gameApi, messageOf, tokenFor } from '../api/client';
  import { keep, recall, tokens } from '../api/kept';
  import NoLink from '../online/NoLink.svelte';
  import OtherPlaces from '../online/OtherPlaces.svelte';
  import Coach from '../tutorial/Coach.svelte';
  import { loadLesson, type Progress } from '../tutorial/lesson';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Closing from './Closing.svelte';
  import Cover from './Cover.svelte';
  import { LiveGame } from './live.svelte';
  import { TAIL } from './merge';
  import RefusalNote from './RefusalNote.svelte';
  import { screenOf } from './screens';

  let { path }: { path: string[] } = $props();
  let opening = $state.raw(open());

  async function open() {
    const id = path[0] ?? '';
    const token = await tokenFor(id, { asksForKey: false });
    const game = new LiveGame(id, token, await gameApi(id, token).get('', { query: { last: TAIL } }));
    const progress = recall<Progress | null>(`lesson.${id}`, null);
    const lesson = progress && (await loadLesson(progress.name).catch(() => null));
    game.rival = lesson?.rival?.side ?? null;
    if (game.rival) await game.lookAs(game.reply.held.find((side) => side !== game.rival) ?? game.rival);
    // Labels on the board are measured in this face.
    await document.fonts.load('500 1em "EB Garamond"').catch(() => undefined);
    const load = screenOf(game.reply.kind);
    if (!load) throw new Error(`This page cannot show a game of the kind “${game.reply.kind}”.`);
    const { default: Screen, livery } = await load();
    if (livery) game.livery = livery;
    await startWatching(game);
    return { game, Screen, lesson };
  }

  /** Bots finish a game at once, so whoever comes to watch them for the first time is shown it from its start. */
  async function startWatching(game: LiveGame) {
    if (game.reply.seats.some(({ seat }) => seat === 'human') || recall(`watched.${game.id}`, false)) return;
    keep(`watched.${game.id}`, true);
    await Promise.all([game.playback.seek(0), game.fetchWholeLog()]);
  }

  /** A browser allows few connections to one server, so a hidden tab gives up its own. */
  function follow(game: LiveGame) {
    const watch = () => (document.hidden ? game.connection.close() : game.connection.open());
    queueMicrotask(() => {
      watch();
      // By now the screen has said which events are worth a pause.
      if (game.playback.isReplay && game.playback.pace !== 'instant') game.playback.play();
    });
    document.addEventListener('visibilitychange', watch);
    return () => {
      document.removeEventListener('visibilitychange', watch);
      game.connection.close();
      game.playback.stop();
    };
  }

  function retry(error: unknown) {
    if (!(error instanceof ApiError) || error.status !== 0) return;
    const timer = setTimeout(() => (opening = open()), 2000);
    return () => clearTimeout(timer);
  }
</script>

{#await opening then { game, Screen, lesson }}
  <div {@attach () => follow(game)}>
    {#if game.coveredFor}
      <Cover {game} side={game.coveredFor} />
    {:else}
      <Screen {game} />
      <Closing {game} />
    {/if}
    {#if lesson}<Coach {game} {lesson} />{/if}
    <RefusalNote {game} />
    {#if game.connection.closed}
      <Dialog title="This game is closed to you">
        <Notice text={game.connection.closed} />
        <OtherPlaces id={game.id} hasKeyOffer={false} />
        <Button kind="primary" href="#/">Go to the home page</Button>
      </Dialog>
    {/if}
  </div>
{:catch error}
  {#if error instanceof ApiError && error.status === 401 && !tokens()[path[0] ?? '']}
    <NoLink onkey={() => (opening = open())} />
  {:else}
    <Page title="The game did not open" width={36}>
      <div {@attach () => retry(error)}><Notice text={messageOf(error)} /></div>
      {#if error instanceof ApiError && error.status === 401}<OtherPlaces id={path[0] ?? ''} />{/if}
      <Button href="#/">Go to the home page</Button>
    </Page>
  {/if}
{/await}
