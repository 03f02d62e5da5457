<!-- @component What is printed over the sheet and keeps its size: bridges, passes, fortresses and names. -->
<script lang="ts">
  import Shield from '../../ui/Shield.svelte';
  import Glyph from '../Glyph.svelte';
  import type { Realm } from '../realm';
  import { shortMonth } from '../words';
  import { type Arrangement, badges, TERMS } from './arrange';
  import { flowingPath, type Point } from './geometry';
  import TownMark from './TownMark.svelte';
  import { TOWNS } from './towns';

  let { realm, zoom, arrangement }: { realm: Realm; zoom: number; arrangement: Arrangement } = $props();
  const { scale, towns, crossings, names, seals } = $derived(arrangement);
  const id = $props.id();
  const px = ([x, y]: Point): Point => [x * zoom, y * zoom];
</script>

<svg aria-hidden="true">
  <defs>
    {#each realm.scene.houses as house, seat (house.id)}
      <g id="{id}-{seat}"><Shield arms={realm.arms(house.id)} width="100" height="116" /></g>
    {/each}
  </defs>
  {#each realm.atlas.sea_routes as { course }, index (index)}
    <path class="lane" d={flowingPath(course.map(px))} />
  {/each}
  {#each seals as { opportunity, at, from } (opportunity.id)}
    <path class="ribbon" d="M{at.join(' ')}L{from.join(' ')}" />
  {/each}
  {#each crossings as { fortress, at, turn }, index (index)}
    {const holder = $derived(realm.masterOf(fortress))}
    <g data-kind="fortress" data-id={fortress} transform="translate({at.join(' ')}) rotate({turn}) scale({scale})">
      <path d="M-7 -3H7V3H-7Z" fill={holder ? realm.arms(holder).colour : '#fbf5e4'} />
      <path class="parapet" d="M-9 -5.5L-6 -3H6L9 -5.5M-9 5.5L-6 3H6L9 5.5" />
    </g>
  {/each}
  {#each realm.atlas.exits as exit (exit.id)}
    {const [x, y] = $derived(realm.area(exit.area)?.label ?? exit.at)}
    {const turn = $derived((Math.atan2(exit.at[1] - y, exit.at[0] - x) * 180) / Math.PI)}
    <g data-kind="exit" data-id={exit.id} transform="translate({px(exit.at).join(' ')}) rotate({turn}) scale({scale})">
      <path class="exit" d="M-10 -3.5H0V-8L11 0L0 8V3.5H-10L-7 0Z" />
    </g>
  {/each}
  {#each towns as { fortress, at } (fortress.id)}
    {const { width, height } = $derived(TOWNS[fortress.kind])}
    {const holding = $derived(realm.holding(fortress.id))}
    {const seated = $derived(realm.seatedAt(fortress.id))}
    {const master = $derived(realm.masterOf(fortress.id))}
    <g data-kind="fortress" data-id={fortress.id} transform="translate({at.join(' ')}) scale({scale})">
      <circle r={Math.max(width / 2, 13)} fill="transparent" />
      {#if holding?.besieger}
        {const reach = $derived(Math.max(width, height) / 2 + 8)}
        <circle class="lines" r={reach} />
        {#each { length: holding.walls }, step (step)}
          <circle
            class={['step', { gained: step < holding.steps }]}
            cy={-reach}
            r="3.6"
            transform="rotate({(step - (holding.walls - 1) / 2) * 26})"
          />
        {/each}
      {/if}
      <g transform="translate({master ? -7 : 0} {height / 2})">
        {#each { length: holding?.works ?? 0 }, work (work)}
          {const across = $derived(width / 2 + 4 + work * 4)}
          <path class="work" d="M{-across} -3A{across} {6 + work * 4} 0 0 0 {across} -3" />
        {/each}
        {#if seated}
          <path class="pennant" d="M0 {2 - height}v-14l13 4l-13 4" fill={realm.arms(seated.id).colour} />
        {/if}
        <TownMark kind={fortress.kind} roof={holding?.holder ? realm.arms(holding.holder).colour : undefined} />
        {#if master}
          <g transform="translate({width / 2} -15) scale(0.14)">
            {#if !holding?.holder}<circle class="ally" cx="50" cy="54" r="72" />{/if}
            <use href="#{id}-{realm.seat(master)}" transform={holding?.holder ? '' : 'translate(12 14) scale(.76)'} />
          </g>
        {/if}
      </g>
    </g>
  {/each}
  {#each arrangement.terms as { fortress, month, at } (fortress)}
    <g class="terms" transform="translate({at.join(' ')})">
      <rect x={-TERMS.width / 2} y={-TERMS.height / 2} {...TERMS} rx="2" /><text>Yields {shortMonth(month)}</text>
    </g>
  {/each}
</svg>

<div aria-hidden="true">
  {#each names as { key, kind, lines, at, size, turn } (key)}
    {const town = $derived(kind === 'town' ? realm.fortress(key) : undefined)}
    <span
      class={['name', `of-${kind}`, { great: town && (town.walls > 3 || realm.masterOf(key)) }]}
      data-kind={town && 'fortress'}
      data-id={town?.id}
      style:left="{at[0]}px"
      style:top="{at[1]}px"
      style:font-size="{size}px"
      style:rotate={turn ? `${turn}deg` : undefined}
    >
      {lines.join('\n')}{#each town ? badges(town) : [] as badge (badge)}<Glyph of={badge} />{/each}
    </span>
  {/each}
</div>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
  }
  [data-kind] {
    cursor: pointer;
  }
  .lane {
    fill: none;
    stroke: #35627c;
    stroke-width: 1.4;
    stroke-dasharray: 1 6;
    stroke-linecap: round;
  }
  .ribbon {
    stroke: var(--gules);
    stroke-width: 2;
  }
  .parapet {
    fill: none;
    stroke: #2f2214;
    stroke-width: 1.7;
    stroke-linecap: round;
  }
  .exit {
    fill: #8a3a1c;
    stroke: var(--vellum);
    stroke-width: 1.2;
  }
  .lines {
    fill: rgb(154 36 32 / 16%);
    stroke: var(--gules);
    stroke-width: 2.5;
    stroke-dasharray: 4 2.5;
  }
  .step {
    fill: var(--vellum);
    stroke: var(--ink);
  }
  .gained {
    fill: var(--gules);
  }
  .work {
    fill: none;
    stroke: #3a2c1c;
    stroke-width: 2.6;
    stroke-dasharray: 3 1.2;
  }
  .pennant {
    stroke: #3a2c1c;
    stroke-width: 1.1;
    stroke-linejoin: round;
  }
  .terms rect {
    fill: #fff;
    stroke: var(--gules);
  }
  .terms text {
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
    fill: var(--gules);
  }
  .ally {
    fill: var(--vellum);
    stroke: var(--ink-soft);
    stroke-width: 7;
  }
  .name {
    position: absolute;
    display: flex;
    align-items: center;
    line-height: 1;
    text-align: center;
    white-space: pre;
    translate: -50% -50%;
    paint-order: stroke;
    -webkit-text-stroke: 3px rgb(246 238 214 / 78%);
  }
  .name:not(.of-town) {
    pointer-events: none;
  }
  .name > :global(svg) {
    width: 0.95em;
    height: 0.95em;
    margin-left: 0.15em;
    color: #6b4708;
  }
  .of-town {
    color: #20150b;
  }
  .great {
    font-weight: 700;
  }
  .of-area {
    font-family: var(--display);
    color: #74301d;
    text-transform: uppercase;
    letter-spacing: 0.1em;
    -webkit-text-stroke-color: rgb(246 238 214 / 55%);
  }
  .of-exit {
    font-style: italic;
    color: #6a2a12;
  }
  .of-river {
    font-style: italic;
    color: #1f4d68;
    letter-spacing: 0.1em;
  }
  .of-sea,
  .of-land {
    font-family: var(--display);
    color: #6a5634;
    text-transform: uppercase;
    letter-spacing: 0.3em;
    -webkit-text-stroke-width: 0;
  }
  .of-sea {
    font-family: var(--serif);
    font-style: italic;
    color: #2f5560;
  }
</style>
