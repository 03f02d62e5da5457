<!-- The screen of any game: the prompt and tools above, the board, and a panel of tabs beside or below it. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Icon } from '../ui/icon';

  export interface FrameTab {
    id: string;
    name: string;
    icon?: Icon;
    content: Snippet;
  }
</script>

<script lang="ts">
  import { site } from '#site';
  import Replay from '~icons/game-icons/backward-time';
  import Scales from '~icons/game-icons/scales';
  import Conversation from '~icons/game-icons/conversation';
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import Notes from '../online/Notes.svelte';
  import Talk from '../online/Talk.svelte';
  import Button from '../ui/Button.svelte';
  import { isPhone } from '../ui/phone';
  import Tabs from '../ui/Tabs.svelte';
  import { writing } from '../ui/writing.svelte';
  import DiceEntry from './DiceEntry.svelte';
  import HintNote from './HintNote.svelte';
  import type { LiveGame } from './live.svelte';
  import Log from './Log.svelte';
  import ReplayBar from './ReplayBar.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    game: LiveGame;
    /** Fills a positioned box. */
    board: Snippet;
    /** The game's own tabs. The log and the talk are added. */
    tabs: FrameTab[];
    tab?: string;
    /** Always in sight above the board: a calendar, a score. */
    strip?: Snippet;
    /** Always in sight at the foot of the panel, while the present is shown: the button that ends a turn. */
    foot?: Snippet;
    /** Puts a hint's order line into words. */
    describe: (order: string) => string;
    /** Gives a hint's order as the game's own controls would, and says whether it was taken. */
    give?: (order: string) => Promise<boolean>;
    /** Words to stand in place of the server's prompt. */
    prompt?: string;
    /** What is asked is answered in the panel, so on a phone that is raised. */
    needsRoom?: boolean;
  }

  let { game, board, tabs, tab = $bindable(''), strip, foot, describe, give, prompt, needsRoom }: Props = $props();
  /** On a phone the panel is a sheet that can be raised over the board. */
  let isRaised = $derived(!!needsRoom);
  let notesHeight = $state(0);

  const all = $derived([
    ...(game.reply.result && !game.isCoached ? [{ id: 'review', name: 'Review', icon: Scales }] : []),
    ...tabs,
    { id: 'log', name: 'Log', icon: Scroll },
    ...(game.reply.online ? [{ id: 'talk', name: 'Talk', icon: Conversation }] : []),
  ]);
  const wanted = $derived(writing.isOn ? 'talk' : game.reviewer.isOpen && game.reply.result ? 'review' : tab);
  const chosen = $derived(all.find(({ id }) => id === wanted) ?? tabs[0]);

  function choose(id: string) {
    if (id === 'review') void game.reviewer.open();
    else [tab, game.reviewer.isOpen] = [id, false];
  }

  async function showNews() {
    await game.playback.review();
    if (game.playback.isReplay && game.playback.pace !== 'instant') game.playback.play();
  }
</script>

<div class={['frame oak', { raised: isRaised }]}>
  <TopBar {game} {prompt} />
  <main aria-busy={game.isSending}>
    <div class="play">
      {@render strip?.()}
      <div class="board" style:--notes="{notesHeight}px">
        {@render board()}
        <div class="notes" bind:clientHeight={notesHeight}>
          {#if !game.isConnected}
            <p class="trouble" role="alert">
              {site ? 'The engine has stopped.' : 'The server does not answer.'} Nothing is lost; trying again…
            </p>
          {:else if game.reply.trouble}
            <p class="trouble" role="alert">{game.reply.trouble}</p>
          {/if}
          <Notes {game} ontalk={() => choose('talk')} />
          {#if game.hasResigned}<p class="resigned parchment">You have resigned, and are looking on.</p>{/if}
          {#if game.isPresent && game.reply.result && !game.isCoached}
            <Button small onclick={() => (game.isResultPutAway = false)}>Show the result</Button>
          {:else if game.asked && game.playback.hasNews && !game.reply.table_dice && !game.isCoached}
            <Button small icon={Replay} onclick={showNews}>What happened since your last move</Button>{/if}
          {#if game.hasJustUndone && !game.whyNoUndo('turn')}
            <Button small onclick={() => game.undo('turn')}>Start my turn again</Button>
          {/if}
          {#if game.hint && game.asked}<HintNote {game} order={game.hint} {describe} {give} />{/if}
        </div>
        <div class="tray">
          {#if !game.isPresent}
            {#if !isPhone.current}<ReplayBar {game} />{/if}
          {:else if game.mustRoll && !game.isCoached}
            {#key game.reply.step}<DiceEntry {game} />{/key}
          {/if}
        </div>
      </div>
    </div>
    <section class="panel parchment" aria-label="Side panel">
      <div class="tabs">
        <Tabs label="Side panel" tabs={all} chosen={chosen?.id ?? ''} onchoose={choose} />
        <button
          class="raise"
          aria-label="Enlarge the panel"
          aria-pressed={isRaised}
          onclick={() => (isRaised = !isRaised)}
        >
          <svg viewBox="0 0 16 16" width="16" aria-hidden="true"><path d="m2 11 6-6 6 6" /></svg>
        </button>
      </div>
      {#key chosen?.id}
        <div class="page stack" role="tabpanel" aria-label={chosen?.name} tabindex="0">
          {#if chosen?.id === 'log'}
            <Log {game} />
          {:else if chosen?.id === 'review'}
            {#await import('../review/ReviewTab.svelte') then { default: ReviewTab }}<ReviewTab {game} />{/await}
          {:else if chosen?.id === 'talk'}
            <Talk {game} />
          {:else}
            {@render tabs.find(({ id }) => id === chosen?.id)?.content()}
          {/if}
        </div>
      {/key}
      {#if foot && game.isPresent}<div class="foot row">{@render foot()}</div>{/if}
      {#if isPhone.current && !game.isPresent}<ReplayBar {game} />{/if}
    </section>
  </main>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    overflow: clip;
  }
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 26vw, 25rem);
    min-height: 0;
  }
  .play,
  .panel {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .board {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
  }
  .notes,
  .tray {
    position: absolute;
    z-index: 3;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  .notes {
    inset: 0.5rem 3rem auto;
  }
  .tray {
    inset: auto 0.4rem 0.5rem;
  }
  :is(.notes, .tray) > :global(*) {
    pointer-events: auto;
  }
  .resigned {
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius);
  }
  .trouble {
    padding: 0.4rem 0.9rem;
    color: #fff6df;
    background: var(--gules);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .panel {
    z-index: 4;
    box-shadow: 0 0 14px rgb(0 0 0 / 55%);
  }
  .tabs {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .page {
    position: relative;
    flex: 1;
    gap: 0.9rem;
    padding: 0.8rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .page > :global(*) {
    flex-shrink: 0;
  }
  .foot {
    padding: 0.55rem 0.8rem;
    background: var(--parchment-deep);
    border-top: 1px solid var(--rule);
  }
  .foot:not(:has(:global(*))) {
    display: none;
  }
  .raise {
    display: none;
    width: 2.6rem;
    background: var(--parchment-deep);
    border: solid var(--rule);
    border-width: 0 0 1px 1px;
  }
  .raise path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
  .raised .raise svg {
    rotate: 180deg;
  }
  @media (max-width: 800px) and (orientation: portrait) {
    main {
      grid-template: minmax(0, 1fr) 39dvh / minmax(0, 1fr);
    }
    .raised main {
      grid-template-rows: minmax(0, 1fr) 70dvh;
    }
    .raise {
      display: block;
    }
    .page {
      padding: 0.6rem;
    }
    .foot {
      padding: 0.35rem 0.6rem;
    }
  }
</style>
