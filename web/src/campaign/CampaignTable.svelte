<!-- @component A campaign in play: the calendar, the map and the house's papers, or the battle that is being fought. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Helm from '~icons/game-icons/black-knight-helm';
  import Laurels from '~icons/game-icons/laurels';
  import type { BattleEvent, CampaignAtlas, CampaignScene, LogEntry } from '../api/types';
  import { battleBeat } from '../battle/beats';
  import Frame from '../game/Frame.svelte';
  import type { LiveGame } from '../game/live.svelte';
  import Engagement from './battle/Engagement.svelte';
  import Tabletop from './battle/Tabletop.svelte';
  import Aftermath from './battle/Aftermath.svelte';
  import Calendar from './Calendar.svelte';
  import { Desk, setDesk } from './desk.svelte';
  import Book from './house/Book.svelte';
  import FamilyTab from './house/FamilyTab.svelte';
  import RealmTab from './house/RealmTab.svelte';
  import RivalsTab from './house/RivalsTab.svelte';
  import Standing from './house/Standing.svelte';
  import { iconOf } from './icons';
  import MapBoard from './map/MapBoard.svelte';
  import { campaignBeat, happening } from './news';
  import EndTurn from './orders/EndTurn.svelte';
  import Exchange from './orders/Exchange.svelte';
  import Muster from './orders/Muster.svelte';
  import OrdersTab from './orders/OrdersTab.svelte';
  import { promptOf } from './prompt';

  let { game, atlas }: { game: LiveGame<CampaignScene>; atlas: CampaignAtlas } = $props();
  const desk = setDesk(untrack(() => new Desk(game, atlas)));
  const { realm, form, asked } = $derived(desk);
  const { battle, engagement, question } = $derived(realm.scene);
  const isOnTabletop = $derived(question?.kind === 'result' || question?.kind === 'confirm');

  /** A battle's sheet comes up by itself with each new question, and can be put aside to look at the map. */
  let isBattleShown = $derived(engagement !== null && asked !== undefined);

  // A question that the Orders page answers brings it to the front.
  $effect(() => {
    if (asked && asked !== 'order') desk.tab = 'orders';
  });

  const fought = $derived(
    desk.unread.findLast(
      (event) =>
        event.type === 'battle-decided' &&
        event.armies.some(({ army }) => realm.scene.houses[army.house] === realm.own),
    ),
  );
  untrack(() => game).playback.beat = (event, isOwn) =>
    campaignBeat(happening(event), isOwn) ||
    (isWatched(event.number) ? battleBeat(event as LogEntry & BattleEvent, isOwn) : 0);

  /** A battle between captains is over at once. Only one that a person fights is shown blow by blow. */
  function isWatched(number: number): boolean {
    const last = game.log.findLast(
      (it) =>
        it.number < number && (it.type === 'army-attacked' || (it.type === 'method-chosen' && it.method === 'fight')),
    );
    return last?.type !== 'army-attacked';
  }

  const asking = $derived(promptOf(realm, asked));
  const hint = desk.weigh(() => game.hint);

  function describe(order: string): string {
    if (!hint.isFresh || !hint.choice) return '…';
    const army = realm.ownArmies.find(({ id }) => id === order.split(' ')[1]);
    const whom = army && realm.ownArmies.length > 1 ? ` (${army.name})` : '';
    return [hint.choice.label + whom, hint.choice.detail].filter(Boolean).join('. ');
  }
</script>

{#snippet strip()}<div class={['strip', { coached: game.isCoached }]}><Calendar /></div>{/snippet}
{#snippet board()}<MapBoard />{/snippet}
{#snippet foot()}<EndTurn onengagement={() => (isBattleShown = true)} />{/snippet}
{#snippet orders()}<OrdersTab />{/snippet}
{#snippet family()}<FamilyTab />{/snippet}
{#snippet affairs()}<RealmTab />{/snippet}
{#snippet rivals()}<RivalsTab />{/snippet}
{#snippet book()}<Book />{/snippet}

{#if realm.isFighting && battle && engagement}
  {#await import('./battle/Field.svelte') then { default: Field }}<Field {battle} {engagement} />{/await}
{:else}
  <div aria-busy={desk.isBehind}>
    <Frame
      {game}
      {board}
      {strip}
      {foot}
      {describe}
      give={(order) => desk.give(order)}
      prompt={asking && `${realm.own?.name}: ${asking}`}
      bind:tab={desk.tab}
      tabs={[
        { id: 'orders', name: 'Orders', icon: iconOf('raise'), content: orders },
        { id: 'family', name: 'House', icon: Helm, content: family },
        { id: 'realm', name: 'Realm', icon: iconOf('crown'), content: affairs },
        { id: 'rivals', name: 'Rivals', icon: Laurels, content: rivals },
        { id: 'book', name: 'Money', icon: iconOf('give'), content: book },
      ]}
    />
  </div>
{/if}

{#if fought?.type === 'battle-decided' && game.isPresent}
  <Aftermath battle={fought} />
{:else if engagement && !realm.isFighting && isBattleShown && game.isPresent}
  {const Sheet = $derived(isOnTabletop ? Tabletop : Engagement)}
  <Sheet {engagement} onclose={() => (isBattleShown = false)} />
{:else if realm.own && form?.kind === 'standing'}
  <Standing house={realm.own} />
{:else if realm.own && form?.kind === 'muster' && asked === 'muster'}
  <Muster house={realm.own} army={realm.army(form.army)} at={form.at} />
{:else if form?.kind === 'exchange' && asked === 'order'}
  {const [army, other] = $derived([realm.army(form.army), realm.army(form.other)])}
  {#if army && other}<Exchange {army} {other} />{/if}
{/if}

<style>
  .strip {
    container-type: inline-size;
  }
  /* On a phone the coach lies over the top of the screen, and the calendar is what it teaches. */
  @media (max-width: 800px) {
    .coached {
      margin-top: 5.6rem;
    }
  }
</style>
