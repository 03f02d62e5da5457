<!-- A unit's profile and state, or a leader's. -->
<script lang="ts">
  import type { BattleScene } from '../../api/types';
  import type { Arms } from '../../ui/arms';
  import Die from '../../ui/Die.svelte';
  import Shield from '../../ui/Shield.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import { capital } from '../../ui/words';
  import { warningsOf } from '../dangers';
  import { stateWords, troopWords } from '../troops';
  import { isUnit, sidesOf, type Leader, type Unit } from '../types';
  import Warnings from './Warnings.svelte';

  let { piece, scene, arms }: { piece: Unit | Leader; scene: BattleScene; arms: Arms } = $props();
  const DICE = [
    ['attack', 'attack'],
    ['armour', 'armour'],
    ['morale', 'bone'],
    ['discipline', 'gilt'],
  ] as const;

  const facts = $derived.by(() => {
    if (!isUnit(piece)) {
      const unit = scene.units.find(({ id }) => id === piece.unit);
      return [
        unit ? `with the ${unit.name}` : 'alone',
        `${piece.may_inspire ? 'can inspire' : 'has inspired'} within ${lengths.show(piece.inspire_range)}`,
      ];
    }
    const leader = scene.leaders.find(({ id }) => id === piece.leader);
    const ground = [...new Set(piece.ground)].map((kind) => `${kind === 'hill' ? 'on' : 'in'} a ${kind}`);
    const states = stateWords(piece).filter((word) => word !== 'yet to roll');
    return [
      `moves ${lengths.show(piece.full_move)}`,
      piece.range && `shoots ${lengths.show(piece.range)}`,
      leader && `led by ${leader.name}`,
      ...ground,
      ...states,
      piece.backed && 'steadied by a friend',
    ];
  });
</script>

<div class="card">
  <div class="name">
    <Shield {arms} size={2.1} />
    <div>
      <h2>{capital(piece.name)}</h2>
      <p class="soft small">{isUnit(piece) ? troopWords(piece.profile) : capital(piece.rank)}</p>
    </div>
  </div>
  {#if isUnit(piece)}
    <dl>
      <div>
        <dt>Bases</dt>
        <dd class="bases"><b>{piece.bases}</b>/{piece.starting_bases}</dd>
      </div>
      {#each DICE as [name, tone] (name)}
        <div>
          <dt>{capital(name)}</dt>
          <dd><Die sides={sidesOf(piece.profile[name])} {tone} size={2.1} /></dd>
        </div>
      {/each}
    </dl>
  {/if}
  <p class="small">{capital(facts.filter(Boolean).join(' · '))}</p>
  {#if isUnit(piece)}<Warnings lines={warningsOf(piece.dangers)} />{/if}
</div>

<style>
  .card {
    display: grid;
    gap: 0.35rem;
  }
  .name {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  h2 {
    font-size: 1rem;
  }
  dl {
    display: flex;
    justify-content: space-around;
    margin: 0;
    padding: 0.3rem 0 0.1rem;
    border: solid var(--rule);
    border-width: 1px 0;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
  }
  dt {
    font-size: 0.8rem;
    color: var(--ink-soft);
  }
  dd {
    margin: 0;
  }
  .bases {
    line-height: 2.1rem;
  }
  .bases b {
    font-size: 1.5rem;
    line-height: 1;
  }
</style>
