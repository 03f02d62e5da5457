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
  import Composer from './court/Composer.svelte';
  import Diet from './court/Diet.svelte';
  import Drawn from './court/Drawn.svelte';
  import Envoy from './court/Envoy.svelte';
  import HandSheet from './court/HandSheet.svelte';
  import { replyAmong } from './court/replies';
  import Reply from './court/Reply.svelte';
  import { opensBattle } from './fighting';
  import Book from './house/Book.svelte';
  import FamilyTab from './house/FamilyTab.svelte';
  import RealmTab from './house/RealmTab.svelte';
  import RivalsTab from './house/RivalsTab.svelte';
  import Standing from './house/Standing.svelte';
  import { iconOf } from './icons';
  import MapBoard from './map/MapBoard.svelte';
  import { campaignBeat, happening } from './news';
  import AskFirst from './orders/AskFirst.svelte';
  import Elect from './orders/Elect.svelte';
  import EndTurn from './orders/EndTurn.svelte';
  import Exchange from './orders/Exchange.svelte';
  import Gifts from './orders/Gifts.svelte';
  import Muster from './orders/Muster.svelte';
  import Offer from './orders/Offer.svelte';
  import OrdersTab from './orders/OrdersTab.svelte';
  import Summons from './orders/Summons.svelte';
  import { OpenCampaign, setCampaign } from './state/campaign.svelte';
  import { weigh } from './state/queries.svelte';

  let { game, atlas }: { game: LiveGame<CampaignScene>; atlas: CampaignAtlas } = $props();
  const campaign = setCampaign(untrack(() => new OpenCampaign(game, atlas)));
  const { selection, choices } = campaign;
  const { realm, asked } = $derived(campaign);
  const { form } = $derived(selection);
  const { bargain, battle, engagement, question } = $derived(realm.scene);
  const isOnTabletop = $derived(question?.kind === 'result' || question?.kind === 'confirm');

  /** A question's sheet comes up by itself, and can be put aside to look at the map. */
  const turn = $derived(asked && `${asked} ${game.reply.step}`);
  let isSheetShown = $derived(Boolean(turn));
  const putAside = () => (isSheetShown = false);

  const mustDefend = $derived(asked === 'order' && realm.besieged.length > 0);
  $effect(() => {
    if (asked === 'muster' || asked === 'disband' || mustDefend) selection.tab = 'orders';
  });

  // The control that gave an order is often gone once it is answered, and a keyboard would lose its place.
  let focusedAfter = 0;
  $effect(() => {
    if (choices.areStale || !game.isPresent || focusedAfter === campaign.ordersGiven) return;
    focusedAfter = campaign.ordersGiven;
    if (document.activeElement !== document.body) return;
    const next =
      document.querySelector<HTMLElement>('.banner[aria-pressed=true]') ?? document.querySelector('[role=tabpanel]');
    next?.focus({ preventScroll: true });
  });

  const fought = $derived(
    campaign.news.unread.find(
      (event) =>
        event.type === 'battle-decided' &&
        event.armies.some(({ army }) => realm.scene.houses[army.house] === realm.own),
    ),
  );
  const reply = $derived(campaign.isLive ? replyAmong(campaign.news.unread, realm) : undefined);

  untrack(() => game).playback.beat = (event, isOwn) =>
    campaignBeat(happening(event), isOwn) ||
    (isWatched(event.number) ? battleBeat(event as LogEntry & BattleEvent, isOwn) : 0);

  /** A player is shown blow by blow only the battles that a person fights. A replay shows those of bots too. */
  function isWatched(number: number): boolean {
    const isShown = (house: number) => game.playback.isReplay || game.reply.seats[house]?.seat === 'human';
    const last = game.log.findLast((entry) => {
      const it = happening(entry);
      return (
        it.number < number &&
        (opensBattle(entry) || (it.type === 'method-chosen' && it.method === 'fight' && isShown(it.house)))
      );
    });
    return !last || !opensBattle(last);
  }

  /** On a phone, a warning or a second army would push the answers at the month's end out of sight. */
  const needsRoom = $derived(
    asked === 'disband' && (realm.ownArmies.length > 1 || choices.allowed('end').some((end) => end.warnings.length)),
  );

  const hint = weigh(() => (realm.isFighting ? undefined : game.hint));
  const hinted = $derived(hint.isFresh ? hint.choice : undefined);

  function describe(): string {
    if (!hinted) return '…';
    const army = realm.ownArmies.length > 1 ? realm.army(hinted.army) : undefined;
    const label = `${hinted.label}${army ? ` (${army.ordinal} army)` : ''}.`;
    return [label, hinted.detail, ...hinted.warnings.map(({ text }) => text)].join(' ');
  }
</script>

{#snippet strip()}<div class={['strip', { coached: game.isCoached }]}><Calendar /></div>{/snippet}
{#snippet board()}<MapBoard />{/snippet}
{#snippet foot()}<EndTurn onquestion={() => (isSheetShown = true)} />{/snippet}
{#snippet orders()}<OrdersTab />{/snippet}
{#snippet family()}<FamilyTab />{/snippet}
{#snippet affairs()}<RealmTab />{/snippet}
{#snippet rivals()}<RivalsTab />{/snippet}
{#snippet book()}<Book />{/snippet}

{#if realm.isFighting && battle && engagement}
  {#await import('./battle/Field.svelte') then { default: Field }}<Field {battle} {engagement} />{/await}
{:else}
  <div aria-busy={choices.areStale}>
    <Frame
      {game}
      {board}
      {strip}
      {foot}
      {describe}
      {needsRoom}
      give={async () => hinted !== undefined && campaign.give(hinted)}
      prompt={asked && `${realm.own?.name}: ${question?.text}`}
      bind:tab={selection.tab}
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
{:else if reply}
  <Reply {reply} />
{:else if campaign.hand.drawn.length}
  <Drawn />
{:else if engagement && !realm.isFighting && isSheetShown && game.isPresent}
  {const Sheet = $derived(isOnTabletop ? Tabletop : Engagement)}
  <Sheet {engagement} onclose={putAside} />
{:else if isSheetShown && asked === 'offer'}
  <Offer onclose={putAside} />
{:else if isSheetShown && asked === 'bargain' && bargain}
  <Envoy {bargain} onclose={putAside} />
{:else if isSheetShown && (asked === 'intercept' || asked === 'shelter')}
  <Summons onclose={putAside} />
{:else if isSheetShown && asked === 'gifts'}
  <Gifts onclose={putAside} />
{:else if isSheetShown && asked === 'elect'}
  <Elect onclose={putAside} />
{:else if realm.own && form?.kind === 'standing'}
  <Standing house={realm.own} />
{:else if realm.own && form?.kind === 'muster' && asked === 'muster'}
  <Muster house={realm.own} army={realm.army(form.army)} at={form.at} isReserve={form.isReserve} />
{:else if form?.kind === 'bargain' && campaign.isLive}
  <Composer to={form.to} />
{:else if form?.kind === 'hand' && campaign.hand.cards.length}
  <HandSheet />
{:else if isSheetShown && asked === 'diet' && !selection.card}
  <Diet onclose={putAside} />
{:else if form?.kind === 'exchange' && asked === 'order'}
  {const [army, other] = $derived([realm.army(form.army), realm.army(form.other)])}
  {#if army && other}<Exchange {army} {other} />{/if}
{/if}
{#if campaign.doubted}<AskFirst choice={campaign.doubted} />{/if}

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
