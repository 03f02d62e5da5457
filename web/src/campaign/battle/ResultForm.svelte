<!-- @component The short form on which a tabletop battle's result is entered. It writes the `result` order. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Stepper from '../../ui/Stepper.svelte';
  import { useDesk } from '../desk.svelte';
  import HouseName from '../HouseName.svelte';

  let { engagement, onchange }: { engagement: SceneEngagement; onchange: (order: string | undefined) => void } =
    $props();
  const desk = useDesk();
  let winner = $state<string>();
  let lost = $state<Record<string, number>>({});
  let fled = $state<Record<string, boolean>>({});
  let fates = $state<Record<string, string>>({});

  const words = <T,>(entries: Record<string, T>, write: (id: string, value: T) => string) =>
    Object.entries(entries).flatMap(([id, value]) => (value ? write(id, value) : []));
  $effect(() => {
    const parts = [
      ...words(lost, (unit, bases) => `${unit} ${bases}`),
      ...words(fled, (unit) => `fled ${unit}`),
      ...words(fates, (leader, fate) => `${fate} ${leader}`),
    ];
    onchange(winner && ['result', winner, ...parts].join(' '));
  });
</script>

<fieldset class="row">
  <legend><b>Who won?</b></legend>
  {#each engagement.forces as { house } (house)}
    <label class="tick">
      <input type="radio" name="winner" value={house} bind:group={winner} /><HouseName {house} />
    </label>
  {/each}
  <label class="tick"><input type="radio" name="winner" value="draw" bind:group={winner} />A draw</label>
</fieldset>
<div class="sides">
  {#each engagement.forces as { house, units, leaders } (house)}
    <table class="ruled small" aria-label="Losses of the {desk.realm.house(house)?.name}">
      <thead>
        <tr><th scope="col"><HouseName {house} /></th><th scope="col">Bases lost</th><th scope="col">Fled</th></tr>
      </thead>
      <tbody>
        {#each units as { id, name, bases } (id)}
          <tr>
            <td>{name} <span class="soft">({bases})</span></td>
            <td>
              <Stepper
                label="{name}, bases lost"
                value={lost[id] ?? 0}
                max={bases}
                onchange={(count) => (lost[id] = count)}
              />
            </td>
            <td><input type="checkbox" aria-label="{name} fled the table" bind:checked={fled[id]} /></td>
          </tr>
        {/each}
        {#each leaders as id (id)}
          {const name = $derived(desk.realm.scene.battle?.leaders.find((leader) => leader.id === id)?.name)}
          <tr>
            <td>{name}</td>
            <td colspan="2">
              <select aria-label="The fate of {name}" bind:value={fates[id]}>
                <option value="">Unharmed</option>
                <option value="captured">Captured</option>
                <option value="dead">Killed</option>
              </select>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  fieldset {
    gap: 0 1.2rem;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem 1.2rem;
    align-items: start;
  }
  select {
    min-height: 1.9rem;
  }
</style>
