<!-- The unit, leader or ground that is picked: all that a drag does can also be done here, by keys. -->
<script lang="ts">
  import type { BattleScene } from '../api/types';
  import { wholeFacing, type Point } from '../battle/geometry';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { capital } from '../ui/words';
  import CheckedCount from './CheckedCount.svelte';
  import type { Draft } from './draft.svelte';
  import type { LaidUnit, Layout } from './layout';
  import { holdBack, membersOf } from './reserves';
  import { shift } from './shift';

  let { draft, layout, scene }: { draft: Draft; layout: Layout; scene: BattleScene } = $props();
  const NUDGES: [string, string, Point][] = [
    ['←', 'left', [-1, 0]],
    ['↑', 'up', [0, 1]],
    ['↓', 'down', [0, -1]],
    ['→', 'right', [1, 0]],
  ];

  const { picked } = $derived(draft);
  const id = $derived(picked?.kind === 'piece' ? picked.id : undefined);
  const place = $derived(picked?.kind === 'ground' ? picked.place : -1);
  const unit = $derived(scene.units.find((it) => it.id === id));
  const shown = $derived(
    unit ?? scene.leaders.find((it) => it.id === id) ?? (layout.ground[place] && scene.ground[place]),
  );

  const reserves = $derived(layout.reserves?.filter((it) => membersOf(layout, it.id)[0]?.side === unit?.side) ?? []);

  function hold(id: string, reserve?: string) {
    void draft.change((it) => holdBack(it, scene, id, reserve));
  }

  function set(change: Partial<LaidUnit>) {
    // The change waits its turn, and by then something else may be picked.
    const piece = { id, place };
    const laid = (it: Layout) =>
      [...it.units, ...it.leaders].find(({ id }) => id === piece.id) ?? it.ground[piece.place];
    return draft.change((it) => Object.assign(laid(it) ?? {}, change), `${id ?? place} ${Object.keys(change)}`);
  }

  async function remove() {
    const isGone = await draft.change((it) => {
      const at = unit?.centre;
      for (const leader of it.leaders) if (id && leader.with === id) Object.assign(leader, { with: undefined, at });
      it.units = it.units.filter((piece) => piece.id !== id);
      it.leaders = it.leaders.filter((piece) => piece.id !== id);
      it.ground = it.ground.filter((_, number) => number !== place);
    });
    if (isGone) draft.picked = undefined;
  }
</script>

{#if picked && shown}
  <Panel title={capital(shown.name)} boxed>
    <label class="field">
      <span class="small soft">Name</span>
      <TextBox value={shown.name} maxlength={60} onchange={(name) => set({ name: name || undefined })} />
    </label>
    {#if unit}
      <div class="row spread">
        <CheckedCount
          label="Bases"
          value={unit.bases}
          min={1}
          max={8}
          onchange={(bases) => set({ bases, width: undefined })}
        />
        <CheckedCount
          label="Width"
          value={unit.width}
          min={1}
          max={Math.min(5, unit.bases)}
          onchange={(width) => set({ width })}
        />
        <CheckedCount
          label="Facing"
          value={unit.facing}
          min={-15}
          max={375}
          step={15}
          onchange={(to) => set({ facing: wholeFacing(to) })}
        />
      </div>
      <div class="row">
        <Button small onclick={() => hold(unit.id)}>Hold in a new reserve</Button>
        {#each reserves as reserve (reserve.id)}
          <Button small onclick={() => hold(unit.id, reserve.id)}>
            Add to {reserve.name ?? `the reserve of round ${reserve.round}`}
          </Button>
        {/each}
      </div>
    {/if}
    <div class="row spread">
      <span class="row">
        {#each NUDGES as [arrow, way, by] (way)}
          <Button small aria-label="An inch {way}" onclick={() => draft.change((it) => shift(it, scene, picked, by))}>
            {arrow}
          </Button>
        {/each}
      </span>
      <Button small onclick={remove}>Remove</Button>
    </div>
  </Panel>
{/if}
