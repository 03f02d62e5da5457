<!-- A word on each unit that has just tested its nerve or come on, that may have to test, or that a shooter cannot see. -->
<script lang="ts">
  import { percent } from '../../ui/words';
  import type { Command } from '../command/command.svelte';
  import { likeliestFirst } from '../dangers';
  import type { Lens } from '../geometry';
  import Flag from '../table/Flag.svelte';
  import type { Happening, Unit } from '../types';

  interface Props {
    command: Command;
    recent: Happening[];
    newcomers: number[];
    lens: Lens;
    k: number;
  }

  let { command, recent, newcomers, lens, k }: Props = $props();
  const { scene, eyed, piece, mover } = $derived(command);
  /** A test less likely than this is left to the panel. */
  const NOTABLE = 0.05;
  const tests = $derived(
    likeliestFirst(eyed?.shock ?? (command.game.asked === 'fight' ? (scene.shocks?.flat() ?? []) : [])),
  );

  function flagOf({ id, index, fleeing }: Unit): { words: string; colour: string } | undefined {
    const test = tests.find(({ unit }) => unit === id);
    if (test && test.chance >= NOTABLE) return { words: `${percent(test.chance)} to test`, colour: '#8a4a00' };
    const choices = mover.ghost ? mover.shots : command.actions;
    if (choices.some(({ target, reason }) => target === id && reason?.type === 'out-of-sight'))
      return { words: 'Out of sight', colour: '#33414f' };
    if (piece) return;
    for (const { event } of recent.toReversed()) {
      // A unit that held its nerve may have broken in a fight since.
      if (event.type === 'nerve-tested' && event.unit === index && (event.broke || !fleeing))
        return event.broke ? { words: 'Nerve fails', colour: '#a01c10' } : { words: 'Nerve holds', colour: '#2c5f2d' };
    }
    if (newcomers.includes(index)) return { words: 'Arrived', colour: '#2a1c13' };
  }
</script>

{#each scene.units as unit (unit.id)}
  {const flag = $derived(flagOf(unit))}
  <!-- Below the centre, to which the line of an odds button runs. -->
  {#if flag}<g transform="translate(0 {12 / k})"><Flag at={unit.centre} {...flag} {lens} {k} /></g>{/if}
{/each}
