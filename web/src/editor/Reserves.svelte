<!-- B36: each reserve's round, its way in, and who is in it. -->
<script lang="ts">
  import type { BattleScene } from '../api/types';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { capital } from '../ui/words';
  import CheckedCount from './CheckedCount.svelte';
  import type { Draft } from './draft.svelte';
  import type { LaidReserve, Layout } from './layout';
  import { bringOn, membersOf } from './reserves';

  let { draft, layout, scene }: { draft: Draft; layout: Layout; scene: BattleScene } = $props();
  const EDGES = ['top', 'right', 'bottom', 'left'] as const;

  const set = (id: string, change: Partial<LaidReserve>) =>
    draft.change(
      (it) => Object.assign(it.reserves?.find((reserve) => reserve.id === id) ?? {}, change),
      `reserve ${id} ${Object.keys(change)}`,
    );
</script>

{#each layout.reserves ?? [] as { id, name, round, edge, at } (id)}
  {const members = $derived(membersOf(layout, id))}
  {const shown = $derived(scene.reserves?.find(({ units }) => units.some((unit) => unit.id === members[0]?.id)))}
  {const length = $derived(edge === 'top' || edge === 'bottom' ? layout.table.width : layout.table.depth)}
  <Panel title={capital(shown?.name ?? id)} boxed>
    <div class="row">
      <label class="field">
        <span class="small soft">Name of the reserve</span>
        <TextBox size={16} value={name} maxlength={60} onchange={(name) => set(id, { name: name || undefined })} />
      </label>
      <label class="field">
        <span class="small soft">Edge</span>
        {#key draft.refusals}
          <select bind:value={() => edge, (edge: LaidReserve['edge']) => set(id, { edge, at: undefined })}>
            {#each EDGES as way (way)}<option value={way}>{capital(way)}</option>{/each}
          </select>
        {/key}
      </label>
    </div>
    <div class="row">
      <CheckedCount
        label="Comes in round"
        value={round}
        min={1}
        max={scene.rounds}
        onchange={(round) => set(id, { round })}
      />
      <CheckedCount
        label="Inches along the edge"
        value={Math.round(at ?? length / 2)}
        min={0}
        max={length}
        onchange={(at) => set(id, { at })}
      />
    </div>
    {#each shown?.units ?? [] as unit (unit.id)}
      <div class="row spread">
        {capital(unit.name)}
        <Button
          small
          aria-label="Put the {unit.name} on the table"
          onclick={() => draft.change((it) => bringOn(it, scene, unit.id))}
        >
          Put on the table
        </Button>
      </div>
    {/each}
  </Panel>
{/each}
