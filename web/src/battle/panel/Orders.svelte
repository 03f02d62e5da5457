<!-- The first tab: whatever is in hand or in question. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import type { BattleScene } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { isPhone } from '../../ui/phone';
  import { capital } from '../../ui/words';
  import type { Command } from '../command/command.svelte';
  import { rerollOrder } from '../command/fights.svelte';
  import type { Happening } from '../types';
  import FightCard from './FightCard.svelte';
  import Overview from './Overview.svelte';
  import PieceCard from './PieceCard.svelte';
  import PieceOrders from './PieceOrders.svelte';
  import RerollChoice from './RerollChoice.svelte';
  import Shocks from './Shocks.svelte';
  import SplitChoice from './SplitChoice.svelte';

  let { command, lastCombat, happened }: { command: Command; lastCombat?: BattleScene | null; happened: Happening[] } =
    $props();
  const { game, scene, piece } = $derived(command);
  const { fight } = $derived(scene);
  const asked = $derived(command.settler.isOn ? null : game.asked);
  const strike = $derived(fight?.strikes[fight.current ?? 0]);
  const isTight = $derived(isPhone.current && command.canMove(piece));
  const TITLES = { fight: 'The fight', shooting: 'Shooting', pursuit: 'The pursuit' };

  const named = (ids: string[], side?: string) =>
    scene.units
      .filter((unit) => ids.includes(unit.id) && unit.side === side)
      .map((unit) => unit.name)
      .join(' and ');
  const intoView = (box: HTMLElement) => void box.parentElement?.scrollTo(0, 0);
</script>

{#if fight}
  {#key game.reply.step}
    {#if asked === 'split'}
      <div {@attach intoView}>
        <Panel boxed title="Split your re-rolls">
          <SplitChoice splits={fight.splits} onsplit={({ order }) => game.send(order)} />
        </Panel>
      </div>
    {:else if asked === 'reroll' && fight.reroll && strike}
      <div {@attach intoView}>
        <Panel boxed title="Throw again?">
          <RerollChoice reroll={fight.reroll} {strike} onreroll={(scores) => game.send(rerollOrder(scores))} />
        </Panel>
      </div>
    {/if}
  {/key}
  <Panel title={TITLES[fight.kind]}><FightCard {fight} {scene} {game} /></Panel>
{:else if asked === 'fight'}
  <div {@attach intoView}>
    <Panel boxed title="Which fight next?">
      {#each scene.fights as ids, place (ids[0])}
        <Button icon={Swords} data-order="fight" onclick={() => game.send(`fight ${ids[0]}`)}>
          {capital(scene.sides.map((side) => named(ids, side.id)).join(' against '))}
        </Button>
        <Shocks tests={scene.shocks?.[place]} />
      {/each}
    </Panel>
  </div>
  <Overview {command} {lastCombat} {happened} />
{:else if piece}
  {#key piece.id}
    {#if isTight}<PieceOrders {command} {piece} {isTight} />{/if}
    <div {@attach intoView}><PieceCard {piece} {scene} arms={game.armsOf(piece.side)} /></div>
    {#if !isTight}<PieceOrders {command} {piece} {isTight} />{/if}
  {/key}
{:else if command.selected.length > 1}
  <Panel title="A line of {command.line.length}">
    <p>{capital(command.line.map((unit) => unit.name).join(', '))}.</p>
    <p class="soft">
      Drag any of them forward to advance the line as far as you like, or give it an order below. Each unit rolls in
      turn. Shift-click adds or drops a unit.
    </p>
    <Button small onclick={() => command.select([])}>Let go of the line</Button>
  </Panel>
{:else}
  <Overview {command} {lastCombat} {happened} />
{/if}
