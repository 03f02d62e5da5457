<!-- The exact odds of a charge, a shot or a torch, before it is ordered. -->
<script lang="ts">
  import Die from '../../ui/Die.svelte';
  import Meter from '../../ui/Meter.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import { percent } from '../../ui/words';
  import { kindOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { warningsOf } from '../dangers';
  import { sidesOf, type Action } from '../types';
  import Shocks from './Shocks.svelte';
  import Strengths from './Strengths.svelte';
  import Warnings from './Warnings.svelte';

  let { action, command }: { action: Action; command: Command } = $props();
  const { fight, strike, chance } = $derived(action);
  const ours = $derived(command.scene.sides.find(({ id }) => id === command.piece?.side));
  const both = $derived([ours, command.scene.sides.find((side) => side !== ours)]);
</script>

{#snippet bar(label: string, value: number, colour: string)}
  <span>{label}</span><Meter {label} {value} {colour} /><b class="figure">{percent(value)}</b>
{/snippet}

{#snippet dice({ dice, attack, armour }: NonNullable<Action['strike']>['strike'])}
  <span class="dice">
    <b>{dice}</b><Die sides={sidesOf(attack)} tone="attack" size={1.6} /> on <Die
      sides={sidesOf(armour)}
      tone="armour"
      size={1.6}
    />
  </span>
{/snippet}

<div class="forecast">
  {#if chance != null}
    <div class="bars">
      {@render bar(
        kindOf(action) === 'burn' ? 'It catches fire' : `Reach ${lengths.show(action.distance ?? 0)}`,
        chance,
        'var(--gilt-deep)',
      )}
    </div>
  {/if}
  {#if strike}
    <p>{@render dice(strike.strike)}: <b>{strike.mean.toFixed(2)}</b> wounds on average</p>
    <div class="bars">
      {#each strike.wounds as share, wounds (wounds)}
        {@render bar(
          wounds === 1 ? '1 wound' : `${wounds || 'No'} wounds`,
          share,
          wounds ? 'var(--gules)' : 'var(--ink-soft)',
        )}
      {/each}
    </div>
  {/if}
  {#if fight}
    <Strengths
      sides={both.map((side, place) => ({
        name: side?.name ?? '',
        arms: command.game.armsOf(side?.id ?? ''),
        lines: fight.lines[place] ?? [],
        strength: fight.strengths[place] ?? 0,
      }))}
    />
    <div class="blows">
      {#each [fight.dealt, fight.taken] as mean, place (place)}
        <div>
          {#each fight.strikes[place] ?? [] as blow, index (index)}<p>{@render dice(blow)}</p>{/each}
          <p><b>{mean.toFixed(1)}</b> wounds {place ? 'taken' : 'dealt'}</p>
        </div>
      {/each}
    </div>
    <div class="bars">
      {@render bar('Win', fight.wins, 'var(--vert)')}
      {@render bar('Break them', fight.target_breaks, 'var(--vert)')}
      {#if fight.target_destroyed}{@render bar('Wipe them out', fight.target_destroyed, 'var(--vert)')}{/if}
      {@render bar('Draw', fight.draws, 'var(--ink-soft)')}
      {@render bar('Lose', fight.loses, 'var(--gules)')}
      {@render bar('Be broken', fight.unit_breaks, 'var(--gules)')}
      {#if fight.unit_destroyed}{@render bar('Be wiped out', fight.unit_destroyed, 'var(--gules)')}{/if}
    </div>
    {#if !fight.exact}
      <p class="soft">
        The stronger side {command.scene.full ? 'may do' : 'does'} a little better, by carrying re-rolls over.
        {#if command.scene.full}One unit of the fight may also shake another.{/if}
      </p>
    {/if}
  {/if}
  <Warnings lines={warningsOf(action.dangers)} />
  <Shocks tests={action.shock} />
  {#if !fight && !strike}<p>{lengths.within(action.help)}</p>{/if}
</div>

<style>
  .forecast {
    display: grid;
    gap: 0.4rem;
    font-size: var(--small);
  }
  .bars {
    display: grid;
    grid-template-columns: minmax(6.2rem, auto) 1fr 2.5rem;
    gap: 0 0.4rem;
    align-items: center;
    line-height: 1.2;
  }
  .blows {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.8rem;
  }
  .dice {
    white-space: nowrap;
  }
  .dice b {
    margin-right: 0.15rem;
  }
</style>
