<!-- B17: attack dice above, each with the armour die that is set against it below, and what came of it. -->
<script lang="ts">
  import Drop from '~icons/game-icons/drop';
  import Die from '../../ui/Die.svelte';
  import { sidesOf, type Fight } from '../types';

  type Strike = Pick<Fight['strikes'][number], 'strike' | 'attack' | 'armour' | 'pairing'>;

  let { strike, attack, armour, pairing }: Strike = $props();
  const [attackDie, armourDie] = $derived([sidesOf(strike.attack), sidesOf(strike.armour)]);
  const WORDS = { discarded: 'miss', outright: 'outright', stopped: 'stopped', through: 'wound' };
</script>

{#if pairing.length}
  <ul class="plain pairs">
    {#each pairing as pair, place (place)}
      {const isWound = $derived(pair.result === 'outright' || pair.result === 'through')}
      <li class={{ wound: isWound }}>
        <Die sides={attackDie} score={pair.attack} tone="attack" spent={!isWound} thrown />
        <span class="below">
          {#if pair.armour != null}
            <Die sides={armourDie} score={pair.armour} tone="armour" spent={isWound} thrown />
          {:else if isWound}
            <Drop />
          {/if}
        </span>
        {WORDS[pair.result]}
      </li>
    {/each}
  </ul>
{:else}
  <div class="row">
    {#each { length: strike.dice }, place (place)}<Die
        sides={attackDie}
        score={attack[place]}
        tone="attack"
        size={1.9}
      />{/each}
    <span class="small soft">on</span>
    {#each { length: armour.length || 1 }, place (place)}<Die
        sides={armourDie}
        score={armour[place]}
        tone="armour"
        size={1.9}
      />{/each}
  </div>
{/if}

<style>
  .row {
    display: flex;
    gap: 0.2rem;
  }
  .pairs {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 3.3rem);
    gap: 0.2rem;
  }
  li {
    display: grid;
    justify-items: center;
    padding: 0.15rem 0 0;
    font-size: 0.76rem;
    color: var(--ink-soft);
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .wound {
    font-weight: 700;
    color: var(--gules);
    background: #fbe9dc;
    border-color: #dba596;
  }
  .below {
    display: grid;
    place-items: center;
    height: 2.2rem;
    font-size: 1.1rem;
  }
</style>
