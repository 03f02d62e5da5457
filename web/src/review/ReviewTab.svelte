<!-- @component How a finished game went for one side: its chances, dice against choice, and its costliest orders. -->
<script lang="ts">
  import type { LiveGame } from '../game/live.svelte';
  import SideShield from '../game/SideShield.svelte';
  import Button from '../ui/Button.svelte';
  import { lengths } from '../ui/lengths.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import ChanceChart from './ChanceChart.svelte';
  import { INKS } from './reviewer.svelte';

  let { game }: { game: LiveGame } = $props();
  const { reviewer } = $derived(game);
  const review = $derived(reviewer.found);
  const parts = $derived(
    Object.entries({ Dice: review?.dice, 'Field battles': review?.battles, Choices: review?.choices }).flatMap(
      ([name, swing]) => (typeof swing === 'number' ? [{ name, points: Math.round(swing * 100) }] : []),
    ),
  );
  const widest = $derived(Math.max(50, ...parts.map(({ points }) => Math.abs(points))));
</script>

<label class="whose row">
  <SideShield {game} side={reviewer.side} size={1.3} />
  <select aria-label="Whose game" bind:value={() => reviewer.side, (side) => void reviewer.open(side)}>
    {#each game.reply.seats as { side, name } (side)}<option value={side}>{name}</option>{/each}
  </select>
</label>
{#if reviewer.fault}
  <Notice text={reviewer.fault} />
  <Button onclick={() => reviewer.open()}>Try again</Button>
{:else if !review}
  <p class="soft" role="status">The marshal is going through the game. That takes a few seconds…</p>
{:else}
  <Panel title="The chance of winning"><ChanceChart {game} {review} /></Panel>
  <Panel title="The costliest orders">
    <ol>
      {#each review.mistakes as mistake, rank (mistake.after)}
        <li>
          <button aria-pressed={reviewer.shown === mistake} onclick={() => game.playback.seek(mistake.after)}>
            <span class="head">
              <b>{rank + 1}. {mistake.when}</b><span>cost {Math.max(1, Math.round(mistake.cost * 100))} in 100</span>
            </span>
            <span><b style:color={INKS.given}>Given:</b> {lengths.within(mistake.given.text)}</span>
            <span><b style:color={INKS.better}>Better:</b> {lengths.within(mistake.better.text)}</span>
            <i class="soft">{mistake.why}</i>
          </button>
        </li>
      {:else}
        <li>The marshal finds no order that surely cost anything.</li>
      {/each}
    </ol>
  </Panel>
  <Panel title="Dice or choice?">
    <p>{review.verdict}</p>
    <table>
      <tbody>
        {#each parts as { name, points } (name)}
          <tr>
            <th scope="row">{name}</th>
            <td class="scale">
              <i
                class={{ lost: points < 0 }}
                style:left="{50 + (Math.min(0, points) * 50) / widest}%"
                style:width="{(Math.abs(points) * 50) / widest}%"
              ></i>
            </td>
            <td class="figure">{points < 0 ? '−' : '+'}{Math.abs(points)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="small soft">
      In chances of 100. Choices are those of every side, so an opponent’s mistake counts for you.
    </p>
  </Panel>
{/if}

<style>
  .whose select {
    flex: 1;
    min-width: 0;
  }
  ol {
    display: grid;
    gap: 0.4rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  button {
    display: grid;
    gap: 0.15rem;
    width: 100%;
    padding: 0.35rem 0.55rem;
    line-height: 1.15;
    text-align: left;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  button:hover,
  button[aria-pressed='true'] {
    border-color: var(--gilt-deep);
  }
  button[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--gilt-deep);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    justify-content: space-between;
  }
  table {
    width: 100%;
  }
  th {
    text-align: left;
    white-space: nowrap;
  }
  .scale {
    position: relative;
    width: 55%;
    background: linear-gradient(var(--ink-soft) 0 0) center / 1px 100% no-repeat;
  }
  .scale i {
    position: absolute;
    inset-block: 25%;
    background: var(--vert);
  }
  .scale .lost {
    background: var(--gules);
  }
</style>
