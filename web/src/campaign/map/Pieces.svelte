<!-- @component What lies on the map and can be pressed: opportunities, armies, and the marches open to the chosen army. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import type { CampaignChoice, SceneArmy } from '../../api/types';
  import { percent } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import Glyph from '../Glyph.svelte';
  import Shield from '../heraldry/Shield.svelte';
  import { needsOrders, type Place } from '../realm';
  import { figure, odds } from '../words';
  import { type Arrangement, BANNER, SEAL, SIGNPOST } from './arrange';
  import type { Point } from './geometry';

  interface Props {
    arrangement: Arrangement;
    zoom: number;
    onfocus: (at: Point) => void;
  }
  let { arrangement, zoom, onfocus }: Props = $props();
  const campaign = useCampaign();

  /** A keyboard's focus points at a piece as a mouse does. */
  function pointer(place: Place, [x, y]: Point) {
    return {
      'data-kind': place.kind,
      'data-id': place.id,
      onfocus: ({ currentTarget }: { currentTarget: HTMLElement }) => {
        if (!currentTarget.matches(':focus-visible')) return;
        campaign.selection.point(place);
        onfocus([x / zoom, y / zoom]);
      },
      onblur: () => campaign.selection.point(undefined),
    };
  }

  function march(event: MouseEvent, choice: CampaignChoice) {
    // A toll, a roll, an enemy in the way or anything that would be given up is weighed on the area's card first.
    if (choice.cost || isDoubtful(choice) || choice.warnings.length || choice.interceptors.length) return;
    event.stopPropagation();
    if (!campaign.choices.areStale) campaign.choose(choice);
  }

  const placed = ([x, y]: Point) => `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${arrangement.pieces})`;
  const isDoubtful = ({ chance }: CampaignChoice) => chance && odds(chance) < 1;
  const isWaiting = (army: SceneArmy) =>
    campaign.asked === 'order' &&
    army.house === campaign.realm.own?.id &&
    army.may_act &&
    (!army.objective || needsOrders(army));
</script>

{#each arrangement.seals as { opportunity, at } (opportunity.id)}
  <button
    type="button"
    class={['seal', opportunity.kind, { lit: campaign.choices.isLit({ kind: 'opportunity', id: opportunity.id }) }]}
    aria-label={opportunity.name}
    style:transform={placed(at)}
    style:--size="{SEAL}px"
    {...pointer({ kind: 'opportunity', id: opportunity.id }, at)}
  >
    <Glyph of={opportunity.kind} />
  </button>
{/each}

<!-- A banner glides when its army marches, and is made anew at another zoom so that it does not glide then. -->
{#each arrangement.banners as { army, at } (`${army.id} ${zoom}`)}
  <button
    type="button"
    class={[
      'banner',
      { reserve: army.reserve, waiting: isWaiting(army), lit: campaign.choices.isLit({ kind: 'army', id: army.id }) },
    ]}
    aria-label="{army.name}, {figure(army.men)} men{army.reserve ? ', in reserve' : ''}"
    aria-pressed={army.house === campaign.realm.own?.id ? campaign.selection.army?.id === army.id : undefined}
    style:transform={placed(at)}
    style:width="{BANNER.width}px"
    style:height="{BANNER.height}px"
    style:--house={campaign.realm.arms(army.house).deep}
    {...pointer({ kind: 'army', id: army.id }, at)}
  >
    <Shield house={army.house} seat={campaign.realm.seat(army.house)} size={24} />
    <span class="men">{figure(army.men)}</span>
    {#if army.success}<span class="state"><Laurels /></span>
    {:else if army.besieging}<span class="state"><Glyph of="besiege" /></span>
    {:else if army.reserve}<span class="state"><Glyph of="reserve" /></span>
    {:else if army.shelter}<span class="state"><Glyph of="shelter" /></span>
    {:else if army.objective}<span class="state"><Glyph of="send" /></span>
    {:else if army.wintering}<span class="state"><Glyph of="winter" /></span>
    {:else if army.princesses.length}<span class="state"><Glyph of="marry" /></span>{/if}
  </button>
{/each}

{#each campaign.choices.marches as [area, choice] (area)}
  {const at = $derived(arrangement.signposts.get(area))}
  {#if at}
    <button
      type="button"
      class="signpost"
      aria-label="{choice.label}{choice.interceptors.length ? ', where it may be intercepted' : ''}"
      aria-disabled={campaign.choices.areStale || undefined}
      style:transform={placed(at)}
      style:--size="{SIGNPOST}px"
      onclickcapture={(event) => march(event, choice)}
      {...pointer({ kind: 'area', id: area }, at)}
    >
      <Glyph of={choice.structured.type} />
      {#if choice.chance && isDoubtful(choice)}<span class="odds">{percent(odds(choice.chance))}</span>{/if}
      {#if choice.interceptors.length}<span class="state danger"><Glyph of="attack" /></span>{/if}
    </button>
  {/if}
{/each}

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 0;
    cursor: pointer;
    --raise: 0 2px 3px rgb(30 18 8 / 55%);
    box-shadow: var(--raise);
  }
  button:hover {
    z-index: 2;
    filter: brightness(1.15);
  }
  .seal,
  .signpost {
    width: var(--size);
    height: var(--size);
    font-size: 15px;
    border-radius: 50%;
  }
  .seal {
    color: #fff3d6;
    background: radial-gradient(circle at 35% 30%, #c8453c, #841b17);
    border: 2px solid #651210;
  }
  .post {
    background: radial-gradient(circle at 35% 30%, #8b4c94, #522259);
    border-color: #3c1642;
  }
  .feud {
    background: radial-gradient(circle at 35% 30%, #5d5a55, #2a2623);
    border-color: #171412;
  }
  .banner {
    justify-content: flex-start;
    font-size: 14.5px;
    font-weight: 700;
    color: #fff;
    background: linear-gradient(rgb(255 255 255 / 16%), rgb(0 0 0 / 12%)) var(--house);
    border: 1.5px solid #fbf1d3;
    border-radius: 5px;
    outline-offset: 4px;
    transition: transform var(--glide) ease-in-out;
    --raise: 0 0 0 1px #20150b, 0 3px 4px 1px rgb(30 18 8 / 55%);
  }
  .reserve {
    color: var(--ink);
    background: var(--vellum);
    border: 2px dashed var(--house);
  }
  .banner > :global(svg) {
    margin-left: -3px;
    scale: 1.15;
  }
  .men {
    flex: 1;
  }
  .state {
    position: absolute;
    top: -11px;
    right: -9px;
    display: grid;
    place-items: center;
    width: 19px;
    height: 19px;
    font-size: 11.5px;
    color: var(--ink);
    background: var(--vellum);
    border: 1px solid var(--ink);
    border-radius: 50%;
  }
  .danger {
    color: var(--vellum);
    background: var(--gules);
  }
  .waiting,
  .lit {
    box-shadow:
      var(--raise),
      0 0 0 4px var(--lit),
      0 0 12px 5px #ffb81c;
  }
  .banner[aria-pressed='true'] {
    z-index: 1;
    box-shadow:
      0 0 0 1px #20150b,
      0 0 0 4px var(--lit),
      0 0 0 6px #20150b,
      0 4px 10px 6px rgb(30 18 8 / 45%);
  }
  .signpost {
    color: var(--ink);
    background: radial-gradient(circle at 35% 30%, #fff2b8, #eab833);
    border: 1.5px solid #5c3d05;
  }
  .odds {
    position: absolute;
    top: 82%;
    padding: 0 3px;
    font-size: 12px;
    font-weight: 700;
    line-height: 1.1;
    color: var(--on-oak);
    background: var(--oak);
    border-radius: 3px;
  }
</style>
