<!-- Has the captains play a scenario many times, and shows how it falls. -->
<script lang="ts">
  import Scales from '~icons/game-icons/scales';
  import { api, messageOf } from '../api/client';
  import type { NewSimulation, SimReport } from '../api/types';
  import { FULL } from '../home/seat';
  import { armsOf } from '../ui/arms';
  import Button from '../ui/Button.svelte';
  import Meter from '../ui/Meter.svelte';
  import Notice from '../ui/Notice.svelte';
  import { counted, percent, spelt } from '../ui/words';
  import FullGameTick from './FullGameTick.svelte';

  interface Props {
    batch: Omit<NewSimulation, 'games' | 'options'>;
    /** What to call the sides, in order. */
    names: string[];
    why?: string;
    /** The scenario leaves no choice of game. */
    isAlwaysFull?: boolean;
  }

  let { batch: given, names, why, isAlwaysFull }: Props = $props();
  let isFull = $state(true);
  const batch = $derived({ ...given, options: isFull ? [FULL] : [] });
  const GAMES = 200;
  let result = $state.raw<{ batch: string; report?: SimReport; fault?: string }>();
  let isRunning = $state(false);
  /** A result is shown only for what it was run on. */
  const { report, fault } = $derived<Partial<NonNullable<typeof result>>>(
    result?.batch === JSON.stringify(batch) ? result : {},
  );

  async function run() {
    const asked = JSON.stringify(batch);
    isRunning = true;
    result = await api.post('/simulations', { body: { ...batch, games: GAMES } }).then(
      (report) => ({ batch: asked, report }),
      (error: unknown) => ({ batch: asked, fault: messageOf(error) }),
    );
    isRunning = false;
  }
</script>

{#if !isAlwaysFull}<FullGameTick bind:checked={isFull} />{/if}
<div>
  <Button icon={Scales} why={isRunning ? 'The captains are playing.' : why} onclick={run}>
    {isRunning ? 'Playing…' : `Let the captains play it ${GAMES} times`}
  </Button>
</div>
<Notice text={fault} />
{#if report}
  <table class="ruled">
    <thead>
      <tr>
        <th colspan="2">Wins in {counted(report.games, 'game')}</th><th class="figure" colspan="2">95% interval</th>
      </tr>
    </thead>
    <tbody>
      {#each [...Object.values(report.win_rates), report.draw_rate] as { rate, low, high }, place (place)}
        <tr>
          <th scope="row">{names[place] ?? 'Drawn'}</th>
          <td class="bar"><Meter value={rate} label={names[place] ?? 'Drawn'} colour={armsOf(place).deep} /></td>
          <td class="figure"><b>{percent(rate)}</b></td>
          <td class="figure soft small">{percent(low)}&nbsp;to&nbsp;{percent(high)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="small soft">
    Decided by: {Object.entries(report.endings)
      .map(([by, games]) => `${spelt(by).toLowerCase()} ${percent(games / report.games)}`)
      .join(', ')}. A game lasts {report.figures.length?.mean.toFixed(1)}
    {report.length_unit} on average.
  </p>
{/if}

<style>
  .bar {
    width: 40%;
  }
</style>
