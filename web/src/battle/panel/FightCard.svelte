<!-- A fight, a shot or a pursuit: both strengths, and each strike with its dice. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import type { LiveGame } from '../../game/live.svelte';
  import Shield from '../../ui/Shield.svelte';
  import { capital, counted } from '../../ui/words';
  import type { Fight } from '../types';
  import Pairing from './Pairing.svelte';
  import Strengths from './Strengths.svelte';

  let { fight, scene, game }: { fight: Fight; scene: BattleScene; game: LiveGame } = $props();
  const unit = (id: string) => [...scene.units, ...scene.gone].find((it) => it.id === id);

  const stronger = $derived(fight.sides.find(({ rerolls }) => rerolls));
</script>

{#if fight.kind === 'fight'}
  <Strengths
    sides={fight.sides.map((side, place) => ({
      ...side,
      name: scene.sides[place]?.name ?? '',
      arms: game.armsOf(side.side),
    }))}
  />
  {#if stronger}
    <p class="rerolls">
      <Shield arms={game.armsOf(stronger.side)} size={1.1} /><b>{counted(stronger.rerolls, 're-roll')}</b>
      {#if stronger.pools && fight.current != null}({stronger.pools.attack} attack and {stronger.pools.armour} armour left){/if}
    </p>{/if}
{/if}
{#each fight.strikes as strike, place (place)}
  <div class={['strike', { current: place === fight.current && fight.strikes.length > 1 }]}>
    <p>
      <Shield arms={game.armsOf(unit(strike.unit)?.side ?? '')} size={1.1} />
      <span><b>{capital(unit(strike.unit)?.name ?? '')}</b> at the {unit(strike.target)?.name}</span>
      {#if strike.wounds != null}<b class={['wounds', { bad: strike.wounds }]}>
          {counted(strike.wounds, 'wound')}
        </b>{/if}
    </p>
    <Pairing {...strike} />
  </div>
{/each}

<style>
  .strike {
    display: grid;
    gap: 0.2rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--rule);
  }
  .current {
    margin-left: -0.5rem;
    padding-left: calc(0.5rem - 3px);
    border-left: 3px solid var(--gules);
  }
  p {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    font-size: var(--small);
    line-height: 1.1;
  }
  .rerolls {
    justify-content: center;
    margin: -0.3rem 0;
  }
  .wounds {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
