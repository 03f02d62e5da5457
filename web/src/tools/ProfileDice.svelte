<!-- B1: a profile's four dice. -->
<script lang="ts">
  import type { Profile } from '../api/types';
  import { sidesOf } from '../battle/types';
  import Die from '../ui/Die.svelte';

  let { profile }: { profile: Profile } = $props();
  const DICE = [
    ['attack', 'Attack', 'attack'],
    ['armour', 'Armour', 'armour'],
    ['morale', 'Morale', 'bone'],
    ['discipline', 'Discipline', 'bone'],
  ] as const;
</script>

<span class="dice">
  {#each DICE as [die, name, tone] (die)}
    <span><Die sides={sidesOf(profile[die])} {tone} size={1.7} />{name}</span>
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    gap: 0.45rem;
    font-size: 0.7rem;
    color: var(--ink-soft);
  }
  .dice span {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
</style>
