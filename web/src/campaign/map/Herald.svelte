<!-- @component What has happened since the player's last order, with its dice, until he puts it away or plays on. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { iconOfEvent } from '../icons';
  import { scoresOf } from '../news';
  import type { Box } from './geometry';

  const { game, news } = useCampaign();
  const { items } = $derived(news);
  /** A phone shows only the first item, until all are asked for. */
  let unfoldedAt = $state<number>();
  const isUnfolded = $derived(unfoldedAt === game.reply.step);

  /** Room for a piece to stand clear of it. */
  const MARGIN = 60;
  let element: HTMLElement;

  /** What it hides at the top of the board, in pixels. A phone has it at the foot instead. */
  export function cover(): Box | undefined {
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
    if (height === 0 || left === 0) return undefined;
    return { left: left - MARGIN, top: 0, right: left + width + MARGIN, bottom: top + height + MARGIN };
  }
</script>

<div bind:this={element} class={['herald', { unfolded: isUnfolded }]} role="status">
  {#if items.length && game.isPresent}
    <section class="parchment" aria-label="News">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <ul class="plain" tabindex="0">
        {#each items as event (event.number)}
          {const Icon = $derived(iconOfEvent(event))}
          <li class={event.news}>
            <span class="sign">
              {#each scoresOf(event) as score, place (place)}<Die sides={6} {score} size={1.7} thrown />{:else}<Icon
                />{/each}
            </span>
            <span class="text">{event.text}</span>
          </li>
        {/each}
      </ul>
      <span class="unfold">
        <Button
          small
          aria-expanded={isUnfolded}
          onclick={() => (unfoldedAt = isUnfolded ? undefined : game.reply.step)}
        >
          {isUnfolded ? 'Less' : items.length > 1 ? `All ${items.length}` : 'More'}
        </Button>
      </span>
      <Button small kind="quiet" aria-label="Put the news away" onclick={() => news.markRead()}>×</Button>
    </section>
  {/if}
</div>

<style>
  .herald {
    position: absolute;
    inset: 0.5rem 3rem auto auto;
    z-index: 1;
    width: min(26rem, 100% - 3.4rem);
  }
  section {
    display: flex;
    align-items: start;
    border: 1px solid var(--oak);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  ul {
    flex: 1;
    min-width: 0;
    max-height: min(14rem, 30dvh);
    padding: 0.15rem 0 0.15rem 0.5rem;
    overflow-y: auto;
    font-size: var(--small);
    line-height: 1.1;
  }
  li {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    padding: 0.25rem 0;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .sign {
    display: flex;
    flex: none;
    justify-content: center;
    min-width: 1.7rem;
    font-size: 1.1rem;
    color: var(--gules);
  }
  .grave .text {
    font-weight: 700;
  }
  .distant {
    color: var(--ink-soft);
  }
  .unfold {
    display: none;
  }
  @media (min-width: 801px) {
    /* The frame's own notes keep the top of the board. */
    :global(.board:has(.notes > *)) .herald {
      top: calc(var(--notes) + 0.9rem);
    }
  }
  @media (max-width: 800px) {
    .herald {
      inset: auto 0 0;
      display: flex;
      width: auto;
      max-height: 100%;
    }
    .unfolded {
      z-index: 4;
    }
    section {
      flex: 1;
      gap: 0.2rem;
      align-items: end;
      min-width: 0;
      border-width: 1px 0 0;
      border-radius: 0;
    }
    ul {
      align-self: stretch;
      max-height: none;
      padding-block: 0;
    }
    .unfold {
      display: block;
      padding-block: 0.15rem;
    }
    .herald:not(.unfolded) li {
      padding: 0.1rem 0;
    }
    .herald:not(.unfolded) li + li {
      display: none;
    }
    .herald:not(.unfolded) .text {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
