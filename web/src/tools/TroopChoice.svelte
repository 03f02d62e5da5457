<!-- A unit picked from a list, with its profile open to change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ArmyList, Missile } from '../api/types';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import ArmyChoice from './ArmyChoice.svelte';
  import Count from './Count.svelte';
  import DieChoice from './DieChoice.svelte';
  import { troopOf, type Troop } from './troop';

  interface Props {
    troop: Troop;
    armies: ArmyList[];
    title: string;
    /** Only what bears on the odds of this part is offered. */
    part?: 'fighter' | 'shooter' | 'target';
    children?: Snippet;
  }

  let { troop = $bindable(), armies, title, part = 'fighter', children }: Props = $props();
  const WEAPONS: Missile[] = ['bow', 'crossbow', 'javelin', 'sling'];
  const types = $derived(armies.find(({ id }) => id === troop.army)?.units ?? []);
</script>

<Panel {title} boxed>
  <div class="row">
    <ArmyChoice {armies} value={troop.army} onchoose={(army) => (troop = troopOf(armies, army))} />
    <label class="field">
      <span class="small soft">Unit</span>
      <select bind:value={() => troop.name, (name: string) => (troop = troopOf(armies, troop.army, name))}>
        {#each types as { name } (name)}<option>{name}</option>{/each}
      </select>
    </label>
  </div>
  <div class="row">
    <Count label="Bases" bind:value={troop.bases} min={1} max={8} />
    {#if part === 'shooter'}
      <label class="field">
        <span class="small soft">Weapon</span>
        <select bind:value={troop.profile.missile}>
          {#each WEAPONS as weapon (weapon)}<option value={weapon}>{capital(weapon)}</option>{/each}
        </select>
      </label>
    {:else if part === 'target'}
      <DieChoice label="Armour" bind:value={troop.profile.armour} />
    {:else}
      <DieChoice label="Attack" bind:value={troop.profile.attack} />
      <DieChoice label="Armour" bind:value={troop.profile.armour} />
      <DieChoice label="Morale" bind:value={troop.profile.morale} />
      <label class="field">
        <span class="small soft">Grade</span>
        <select bind:value={troop.profile.grade}>
          {#each ['poor', 'trained', 'skilled'] as grade (grade)}<option value={grade}>{capital(grade)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if part !== 'shooter'}
    <label class="tick">
      <input type="checkbox" bind:checked={() => troop.wounds > 0, (has: boolean) => (troop.wounds = Number(has))} />
      Has a spare wound
    </label>
  {/if}
  {@render children?.()}
</Panel>
