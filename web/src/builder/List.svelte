<!-- What an army may field. -->
<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import type { ArmyList, RosterLine } from '../api/types';
  import { troopIcon, troopWords } from '../battle/troops';
  import Cited from '../rules/Cited.svelte';
  import ProfileDice from '../tools/ProfileDice.svelte';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';

  let { list, onadd }: { list: ArmyList; onadd: (line: RosterLine) => void } = $props();
</script>

<Panel title="The list">
  <p class="small soft">{list.about}</p>
  <ul class="plain">
    {#each list.units as { name, about, profile, points, bases, share } (name)}
      {const Glyph = $derived(troopIcon(profile))}
      <li>
        <div class="row spread">
          <b class="row"><Glyph />{name}</b>
          <Button small aria-label="Add {name}" onclick={() => onadd({ unit: name, bases: bases.usual })}>Add</Button>
        </div>
        <div class="profile">
          <p class="small soft">
            {about}
            {troopWords(profile)}. {points} points a base; {bases.least} to {bases.most} bases{#if share.least || share.most < 100};
              {share.least}% to {share.most}% of the force{/if}.
            {#if profile.pikes}<Cited text="Pikes count in the full game (B33)." />{/if}
          </p>
          <ProfileDice {profile} />
        </div>
      </li>
    {/each}
    {#each list.leaders as { name, points, most, smallest_force: smallest } (name)}
      <li class="row spread">
        <b class="row"><Crown />{name}</b>
        <span class="small soft limit">
          {points} points; at most {most}{smallest ? `, from ${smallest} points up` : ''}
        </span>
        <Button small aria-label="Add {name}" onclick={() => onadd({ unit: name, bases: 1 })}>Add</Button>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  li {
    padding: 0.4rem 0;
    border-top: 1px solid var(--rule);
  }
  .profile {
    display: flex;
    gap: 0.6rem;
    align-items: start;
    justify-content: space-between;
    margin-top: 0.2rem;
  }
  .limit {
    flex: 1;
  }
</style>
