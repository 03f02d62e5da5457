<!-- The rosters that another has replaced, to take up again. -->
<script lang="ts">
  import type { ArmyList, RosterDraft } from '../api/types';
  import { armyLabel } from '../tools/own';
  import { counted } from '../ui/words';

  interface Props {
    /** The latest last. */
    rosters: RosterDraft[];
    armies: ArmyList[];
    onchoose: (roster: RosterDraft) => void;
  }

  let { rosters, armies, onchoose }: Props = $props();
  const latestFirst = $derived(rosters.toReversed());

  function label({ army, units }: RosterDraft) {
    const list = armies.find(({ id }) => id === army);
    const name = units.find((line) => line.name)?.name;
    return `${list ? armyLabel(list, armies) : army}, ${counted(units.length, 'line')}${name ? `, with ${name}` : ''}`;
  }

  function choose(list: HTMLSelectElement) {
    const roster = latestFirst[list.selectedIndex - 1];
    list.selectedIndex = 0;
    if (roster) onchoose(roster);
  }
</script>

<label class="field">
  <span class="small soft">Set aside</span>
  <select onchange={({ currentTarget }) => choose(currentTarget)}>
    <option>Bring one back…</option>
    {#each latestFirst as roster, place (place)}<option>{label(roster)}</option>{/each}
  </select>
</label>

<style>
  select {
    width: 11rem;
  }
</style>
