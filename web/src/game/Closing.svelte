<!-- Who won, why, and how each side's dice fell against expectation. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import Scales from '~icons/game-icons/scales';
  import { download, messageOf } from '../api/client';
  import Cited from '../rules/Cited.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Panel from '../ui/Panel.svelte';
  import { spelt } from '../ui/words';
  import type { LiveGame } from './live.svelte';
  import SideShield from './SideShield.svelte';

  let { game }: { game: LiveGame } = $props();

  const { result, seats, held, title, kind } = $derived(game.reply);
  const winner = $derived(seats.find(({ side }) => side === result?.winner));
  const heading = $derived(
    !winner ? 'A draw' : held.length !== 1 ? `The ${winner.name} win` : held[0] === winner.side ? 'Victory' : 'Defeat',
  );

  function replay() {
    game.isResultPutAway = true;
    void game.playback.review();
  }

  const report = () =>
    download(game.api.raw.get('/report'), `${title}.html`).catch((error) => game.refuse(messageOf(error)));
</script>

{#if result && game.isPresent && !game.isResultPutAway && !game.isCoached}
  <Dialog title={heading} wide={kind === 'campaign'} onclose={() => (game.isResultPutAway = true)}>
    <div class="wreath">
      {#if winner}
        <Laurels />
        <SideShield {game} side={winner.side} size={0.52} />
      {:else}
        <Scales />
      {/if}
    </div>
    <p class="why"><Cited text={result.text} /></p>
    {#if kind === 'campaign'}
      <Panel title="The chronicle">
        {#await import('../campaign/chronicle/Reign.svelte') then { default: Reign }}<Reign {game} fromStart />{/await}
      </Panel>
    {/if}
    <Panel title="The luck of the dice">
      <table class="ruled">
        <thead>
          <tr>
            <th>Side</th><th class="figure">Dice</th><th class="figure">
              Threw<br /><span class="soft">expected</span>
            </th><th>Luck</th>
          </tr>
        </thead>
        <tbody>
          {#each seats as seat, place (seat.side)}
            {const luck = $derived(result.luck[place])}
            {#if luck}
              <tr>
                <th scope="row"><SideShield {game} side={seat.side} size={1.1} /> {seat.name}</th>
                <td class="figure">{luck.dice}</td>
                <td class="figure">{luck.total}<br /><span class="soft">{Math.round(luck.expected)}</span></td>
                <td>
                  {spelt(luck.fortune)}
                  <span class="scale">
                    <i style:left="{50 + Math.max(-3, Math.min(3, luck.deviations)) * 16}%"></i>
                  </span>
                </td>
              </tr>
            {/if}
          {/each}
        </tbody>
      </table>
      {#if result.seed}
        <details class="small soft">
          <summary>Check the dice</summary>
          <p>
            Export the game and run <code>michaelmas verify</code> on the file. The seed was <code>{result.seed}</code>.
          </p>
        </details>
      {/if}
    </Panel>
    {#snippet actions()}
      <Button onclick={() => (game.isResultPutAway = true)}>See the board</Button>
      <Button onclick={replay}>Replay</Button>
      <Button onclick={() => game.reviewer.open()}>Review</Button>
      <Button onclick={report}>Report</Button>
      <Button kind="primary" href="#/">Home</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .wreath {
    display: grid;
    place-items: center;
    font-size: 6.5rem;
    color: #a87d1c;
  }
  .wreath > :global(*) {
    grid-area: 1 / 1;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  .why {
    font-size: 1.15rem;
    text-align: center;
  }
  .scale {
    position: relative;
    display: block;
    min-width: 4rem;
    height: 0.6rem;
    background:
      linear-gradient(var(--ink-soft) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--rule) 0 0) center / 100% 2px no-repeat;
  }
  i {
    position: absolute;
    width: 0.55rem;
    height: 0.55rem;
    background: var(--gules);
    translate: -50% 0;
    rotate: 45deg;
  }
  code {
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
