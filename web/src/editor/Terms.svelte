<!-- What the battle is called, where and how long it is fought, by whom, and for what. -->
<script lang="ts">
  import type { ArmyList, BattleScene } from '../api/types';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import Panel from '../ui/Panel.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { capital } from '../ui/words';
  import CheckedCount from './CheckedCount.svelte';
  import type { Draft } from './draft.svelte';
  import type { Layout } from './layout';

  let { draft, layout, scene, armies }: { draft: Draft; layout: Layout; scene: BattleScene; armies: ArmyList[] } =
    $props();
  type Aim = NonNullable<Layout['aim']>;

  const set = (change: Partial<Layout>) => draft.change((it) => Object.assign(it, change));
  const type = (change: Partial<Layout>) => draft.change((it) => Object.assign(it, change), `${Object.keys(change)}`);
  const resize = (way: keyof Layout['table'], inches: number) => draft.change((it) => (it.table[way] = inches), way);

  /** The aims that this table allows. Finer points of an aim are set in the file's text. */
  const aims = $derived.by(() => {
    const features = scene.ground
      .filter(({ kind }) => kind !== 'river' && kind !== 'building')
      .slice(0, layout.ground.length);
    const buildings = scene.ground.filter(({ kind }) => kind === 'building').length;
    const ofSide = ({ id: side, name }: BattleScene['sides'][number]): [string, Aim][] => [
      ...(buildings
        ? [[`The ${name} must burn the buildings`, { kind: 'burn', side, needed: buildings }] as [string, Aim]]
        : []),
      ...features.map((it): [string, Aim] => [
        `The ${name} must reach ${it.name}`,
        { kind: 'crossing', side, feature: it.id },
      ]),
      ...['top', 'bottom', 'left', 'right'].map((edge): [string, Aim] => [
        `The ${name} must escape by the ${edge}`,
        { kind: 'escape', side, edge },
      ]),
    ];
    const forBoth: [string, Aim][] = [
      ['A pitched battle', { kind: 'pitched' }],
      ['Capture a leader', { kind: 'capture-leaders', needed: 1 }],
      ...features.map((it): [string, Aim] => [`Hold ${it.name}`, { kind: 'hold', feature: it.id, needed: 4 }]),
    ];
    return [...forBoth, ...scene.sides.flatMap(ofSide)];
  });

  /** The units already on the table stay, as allies from their old list. */
  const enlist = (place: number, army: string) =>
    draft.change(({ sides, units }) => {
      const side = sides[place]!;
      for (const unit of units) if (unit.side === side.id) unit.army ??= side.army;
      side.army = army;
    });
</script>

<label class="field">
  <span class="small soft">Name</span>
  <TextBox value={layout.name} maxlength={60} onchange={(name) => name && type({ name })} />
</label>
<label class="field">
  <span class="small soft">About it</span>
  <TextBox rows={3} value={layout.about} maxlength={600} onchange={(about) => type({ about: about || undefined })} />
</label>
<div class="row spread">
  <CheckedCount
    label="Inches wide"
    value={layout.table.width}
    min={24}
    max={72}
    step={6}
    onchange={(width) => resize('width', width)}
  />
  <CheckedCount
    label="Inches deep"
    value={layout.table.depth}
    min={24}
    max={72}
    step={6}
    onchange={(depth) => resize('depth', depth)}
  />
  <CheckedCount label="Rounds" value={scene.rounds} min={1} max={100} onchange={(rounds) => type({ rounds })} />
</div>
{#key draft.refusals}
  <label class="tick">
    <input type="checkbox" checked={layout.full} onchange={() => set({ full: !layout.full || undefined })} />
    For the full game alone
  </label>
{/key}
<Panel title="Sides">
  {#each layout.sides as side, place (side.id)}
    <div class="row">
      <label class="field">
        <span class="small soft">{place ? 'Second side' : 'First side'}</span>
        <TextBox
          size={12}
          maxlength={60}
          value={scene.sides[place]?.name}
          onchange={(name) => draft.change((it) => (it.sides[place]!.name = name || undefined), `side ${place}`)}
        />
      </label>
      {#key draft.refusals}<ArmyChoice
          {armies}
          value={draft.now?.armies[place] ?? ''}
          onchoose={(army) => enlist(place, army)}
        />{/key}
    </div>
  {/each}
  <select
    aria-label="Who moves first"
    bind:value={() => layout.first ?? '', (first: string) => set({ first: first || undefined })}
  >
    <option value="">Lots are drawn for the first turn</option>
    {#each scene.sides as { id, name } (id)}<option value={id}>The {name} move first</option>{/each}
  </select>
</Panel>
<Panel title="The aim">
  {#each scene.sides as { id, name, aim } (id)}<p class="small"><b>{capital(name)}:</b> {aim}</p>{/each}
  {#key [layout.aim, draft.refusals]}
    <select
      aria-label="Change the aim"
      onchange={({ currentTarget }) => set({ aim: aims[currentTarget.selectedIndex - 1]?.[1] })}
    >
      <option>Change it to…</option>
      {#each aims as [words], place (place)}<option>{words}</option>{/each}
    </select>
  {/key}
</Panel>
