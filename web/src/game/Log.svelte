<!-- Every event in the server's words, each with a link to its rule and a way to see it on the board. -->
<script lang="ts">
  import Eye from '~icons/game-icons/backward-time';
  import { messageOf } from '../api/client';
  import type { LogEntry } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import Button from '../ui/Button.svelte';
  import type { LiveGame } from './live.svelte';

  /** With `last`, only that many lines, and the panel is not scrolled. */
  let { game, last }: { game: LiveGame; last?: number } = $props();
  const PAGE = 200;
  let most = $state(PAGE);

  const known = $derived(game.isPresent ? game.log : game.log.filter((event) => event.number < game.playback.at));
  const lines = $derived(known.slice(-(last ?? most)));
  const firstNew = $derived(game.reply.side ? known.find((event) => event.number >= game.reply.last_move) : undefined);

  const CHAPTERS = ['turn-began', 'month-began', 'year-began', 'winter-began', 'deployment-began', 'battle-began'];
  const opensChapter = (event: LogEntry) => CHAPTERS.includes(String(event.type));
  const cited = ({ text, rule }: LogEntry) => (rule && !text.includes(rule) ? `${text} ${rule}` : text);

  function earlier() {
    most += PAGE * 2;
    game.fetchWholeLog().catch((error) => game.refuse(messageOf(error)));
  }

  let wasAtEnd = true;
  function keepEndInSight(list: HTMLElement) {
    const page = list.parentElement;
    if (last || !page || !lines.length) return;
    if (wasAtEnd) page.scrollTop = page.scrollHeight;
    const watch = () => (wasAtEnd = page.scrollHeight - page.scrollTop - page.clientHeight < 60);
    page.addEventListener('scroll', watch);
    return () => page.removeEventListener('scroll', watch);
  }
</script>

{#if !last && game.closedBefore !== null}
  <p class="small soft">What came before this battle is closed while you share the screen, for it holds secrets.</p>
{:else if !last && (known.length > most || game.logStart > 0)}<Button small onclick={earlier}>
    Show earlier events
  </Button>{/if}
<ol class="plain" {@attach keepEndInSight}>
  {#each lines as event (event.number)}
    {#if event === firstNew && !last && game.reply.last_move > 0}<li class="since">Since your last move</li>{/if}
    <li class={{ chapter: opensChapter(event) }}>
      <span><Cited text={cited(event)} /></span>
      <button
        class="see"
        tabindex="-1"
        aria-label="Show this on the board"
        onclick={() => game.playback.seek(event.number + 1)}
      >
        <Eye />
      </button>
    </li>
  {:else}
    <li class="soft">Nothing has happened yet.</li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    gap: 0.2rem;
    align-items: start;
    justify-content: space-between;
    padding: 0.18rem 0;
    font-size: 0.94rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    border-bottom: 1px solid rgb(185 162 117 / 35%);
  }
  .chapter {
    padding-top: 0.7rem;
    font-weight: 700;
    color: var(--gules);
    border-bottom: 3px double var(--rule);
  }
  .since {
    justify-content: center;
    font-style: italic;
    background: var(--parchment-deep);
  }
  .see {
    flex: none;
    padding: 0.1rem 0.25rem;
    font-size: 0.75rem;
    color: var(--ink-soft);
    cursor: pointer;
    background: none;
    border: 0;
    opacity: 0.25;
  }
  li:hover .see {
    opacity: 1;
  }
</style>
