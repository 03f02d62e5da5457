<!-- The one line that says whose turn it is and what is asked, between the way home and the tools. -->
<script lang="ts">
  import Undo from '~icons/game-icons/anticlockwise-rotation';
  import Replay from '~icons/game-icons/backward-time';
  import Candle from '~icons/game-icons/candle-light';
  import Menu from '~icons/game-icons/hamburger-menu';
  import Book from '~icons/game-icons/open-book';
  import { rulebook } from '../rules/open.svelte';
  import Button from '../ui/Button.svelte';
  import { isShortcut } from '../ui/keys';
  import GameMenu from './GameMenu.svelte';
  import type { LiveGame } from './live.svelte';
  import SideShield from './SideShield.svelte';

  let { game, prompt }: { game: LiveGame; prompt?: string } = $props();
  let isMenuOpen = $state(false);
  let isThinking = $state(false);

  const { reply, playback } = $derived(game);
  const isOurs = $derived(game.asked !== null || game.mustRoll);
  const side = $derived(
    game.isPresent ? (game.asked ? reply.side : (reply.awaiting?.side ?? reply.result?.winner)) : null,
  );
  const line = $derived(
    game.isPresent ? prompt || reply.prompt : playback.isReplay ? 'You are watching a replay.' : 'Watch the board…',
  );
  const whyNoUndo = $derived(game.whyNoUndo('order'));
  const whyNoHint = $derived(
    !game.asked
      ? 'No decision of yours is awaited.'
      : game.coaching && !game.coaching.hint()
        ? 'Read the tutorial’s card first.'
        : null,
  );

  async function hint() {
    if (whyNoHint || isThinking) return;
    isThinking = true;
    await game.askForHint();
    isThinking = false;
  }

  function onkeydown(event: KeyboardEvent) {
    if (isShortcut(event, 'u')) void game.undo(event.shiftKey ? 'turn' : 'order');
    else if (isShortcut(event, '?')) void hint();
  }
</script>

<svelte:window {onkeydown} />
<svelte:head><title>{isOurs ? 'Your turn · ' : ''}{reply.title} · Michaelmas</title></svelte:head>

<header>
  <h1>
    <a href="#/" aria-label="{reply.title}: leave for the home page"><span aria-hidden="true">‹</span> {reply.title}</a>
  </h1>
  <p class={['prompt', { parchment: isOurs }]} role="status" data-testid="prompt">
    {#if side}<SideShield {game} {side} size={1.35} />{/if}
    <span>{line}</span>
  </p>
  <nav aria-label="Tools">
    <Button kind="oak" icon={Undo} aria-label="Undo" help="Undo (U)" why={whyNoUndo} onclick={() => game.undo('order')}>
      <span>Undo</span>
    </Button>
    <Button
      kind="oak"
      icon={Candle}
      aria-label="Hint"
      help="What would a good player do? (?)"
      why={isThinking ? 'Thinking…' : whyNoHint}
      onclick={hint}
    >
      <span>Hint</span>
    </Button>
    <Button
      kind="oak"
      icon={Replay}
      aria-label="Replay"
      help="Replay, from your last move"
      pressed={playback.isReplay}
      onclick={() => (playback.isReplay ? playback.stop() : playback.review())}
    >
      <span>Replay</span>
    </Button>
    <Button
      kind="oak"
      icon={Book}
      aria-label="Rules"
      onclick={() => rulebook.open(reply.kind === 'campaign' ? 'C' : 'B')}
    >
      <span>Rules</span>
    </Button>
    <Button kind="oak" icon={Menu} label="Menu" onclick={() => (isMenuOpen = true)} />
  </nav>
</header>

{#if isMenuOpen}<GameMenu {game} onclose={() => (isMenuOpen = false)} />{/if}

<style>
  header {
    z-index: 5;
    display: grid;
    grid-template: 'home prompt tools' / auto minmax(0, 1fr) auto;
    gap: 0 1rem;
    align-items: center;
    min-height: 3.1rem;
    padding: 0 0.5rem 0 0.9rem;
    border-bottom: 1px solid #6b5226;
    box-shadow: 0 2px 8px rgb(0 0 0 / 45%);
  }
  h1 {
    grid-area: home;
    max-width: 16rem;
    overflow: hidden;
    font-size: 0.95rem;
    line-height: 2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  a {
    color: var(--gilt);
    text-decoration: none;
    outline-offset: -2px;
  }
  .prompt {
    display: flex;
    grid-area: prompt;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    min-height: 2.4rem;
    padding: 0 1.5rem;
    font-size: 1.05rem;
    line-height: 1.05;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.8rem) 50%, 100% 100%, 0 100%, 0.8rem 50%);
  }
  .prompt:not(.parchment) {
    font-style: italic;
    background: var(--oak-light);
  }
  nav {
    display: flex;
    grid-area: tools;
  }
  nav :global(.button) {
    padding-inline: 0.55rem;
  }
  @media (max-width: 1250px) {
    nav span {
      display: none;
    }
  }
  @media (max-width: 800px) {
    header {
      grid-template: 'home tools' 'prompt prompt' / minmax(0, 1fr) auto;
      gap: 0;
      padding: 0;
    }
    h1 {
      padding-left: 0.6rem;
    }
    .prompt {
      min-height: 2.6rem;
      padding: 0.15rem 0.6rem;
      font-size: 1rem;
      clip-path: none;
    }
  }
</style>
