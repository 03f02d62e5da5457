<!-- What can be put on the table. -->
<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import type { ArmyList, BattleGroundKind, BattleScene, Rank, UnitType } from '../api/types';
  import { troopIcon } from '../battle/troops';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import type { Draft, Put } from './draft.svelte';
  import { newGround, tidy, type Layout } from './layout';

  let { draft, layout, scene, armies }: { draft: Draft; layout: Layout; scene: BattleScene; armies: ArmyList[] } =
    $props();
  const GROUND: BattleGroundKind[] = ['hill', 'wood', 'marsh', 'river', 'ford', 'building'];
  const RANKS: Rank[] = ['noble', 'general'];
  let armed = $state('');

  const ground =
    (kind: BattleGroundKind): Put =>
    (it, at) => {
      it.ground.push(newGround(it, kind, at));
      return 'ground';
    };

  /** It faces the far half of the table. */
  const unit =
    (side: string, type: UnitType): Put =>
    (it, front) => {
      const facing = front[1] > it.table.depth / 2 ? 180 : 0;
      it.units.push({ side, type: type.name, bases: type.bases.usual, front, facing });
      return 'units';
    };

  const leader =
    (side: string, rank: Rank): Put =>
    (it, at) => {
      it.leaders.push({ side, rank, at });
      return 'leaders';
    };

  /** A button waits for a tap on the table. Pressed by a key, it puts the thing in the middle at once. */
  function arming(key: string, name: string, put: Put) {
    const pressed = !!draft.placing && armed === key;
    const onclick = (event: MouseEvent) => {
      const middle = tidy([layout.table.width / 2, layout.table.depth / 2]);
      if (event.detail) [armed, draft.placing] = [key, pressed ? undefined : { name, put }];
      else void draft.place(put, middle);
    };
    return { small: true, pressed, onclick };
  }
</script>

<Panel title="Ground">
  <div class="row">
    {#each GROUND as kind (kind)}<Button {...arming(kind, kind, ground(kind))}>{capital(kind)}</Button>{/each}
  </div>
  {#if layout.ground.length}
    <select
      aria-label="Pick a piece of ground"
      bind:value={
        () => (draft.picked?.kind === 'ground' ? draft.picked.place : -1),
        (place: number) => (draft.picked = place < 0 ? undefined : { kind: 'ground', place })
      }
    >
      <option value={-1}>On the table…</option>
      {#each scene.ground as { name }, place (place)}<option value={place}>{capital(name)}</option>{/each}
    </select>
  {/if}
</Panel>
{#each layout.sides as { id }, place (id)}
  <Panel title={capital(scene.sides[place]?.name ?? '')}>
    <div class="row">
      {#each armies.find((list) => list.id === draft.now?.armies[place])?.units ?? [] as type (type.name)}
        <Button icon={troopIcon(type.profile)} {...arming(`${id} ${type.name}`, type.name, unit(id, type))}>
          {type.name}
        </Button>
      {/each}
      {#each RANKS as rank (rank)}
        <Button icon={Crown} {...arming(`${id} ${rank}`, capital(rank), leader(id, rank))}>{capital(rank)}</Button>
      {/each}
    </div>
  </Panel>
{/each}
