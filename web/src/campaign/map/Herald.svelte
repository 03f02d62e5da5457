<!-- @component What has happened since the player's last order, with its dice, until he puts it away or plays on. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import { useDesk } from '../desk.svelte';
  import Glyph from '../Glyph.svelte';
  import { newsIcon, scoresOf } from '../news';

  const desk = useDesk();
  const news = $derived(
    desk.unread.flatMap((event) => {
      const icon = newsIcon(event, desk.realm);
      return icon ? [{ event, icon }] : [];
    }),
  );
</script>

<div class="herald" role="status">
  {#if news.length && desk.game.isPresent}
    <section class="parchment" aria-label="News">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <ul class="plain" tabindex="0">
        {#each news.slice(-8) as { event, icon } (event.number)}
          <li>
            <span class="sign">
              {#each scoresOf(event) as score, place (place)}<Die sides={6} {score} size={1.7} thrown />{:else}<Glyph
                  of={icon}
                />{/each}
            </span>
            {event.text}
          </li>
        {/each}
      </ul>
      <Button small kind="quiet" aria-label="Put the news away" onclick={() => desk.markRead()}>×</Button>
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
  /* The frame's own notes keep the top of the board. */
  :global(.board:has(.notes > *)) .herald {
    top: calc(var(--notes) + 0.9rem);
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
    max-height: min(11rem, 16dvh);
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
  @media (min-width: 801px) {
    ul {
      max-height: 14rem;
    }
  }
</style>
