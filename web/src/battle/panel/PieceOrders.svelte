<!-- Everything that the selected unit or leader might do, with the odds, or the reason why not. -->
<script lang="ts">
  import Boots from '~icons/game-icons/boot-prints';
  import Right from '~icons/game-icons/clockwise-rotation';
  import Left from '~icons/game-icons/anticlockwise-rotation';
  import Cycle from '~icons/game-icons/cycle';
  import Sprint from '~icons/game-icons/sprint';
  import Cited from '../../rules/Cited.svelte';
  import Button from '../../ui/Button.svelte';
  import { lengths } from '../../ui/lengths.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { capital, percent } from '../../ui/words';
  import { actionIcon, kindOf, oddsOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { turnBy } from '../command/keys';
  import { lineOf } from '../command/line';
  import { opensFlank } from '../dangers';
  import { between } from '../geometry';
  import { isUnit, type Action, type Leader, type Unit } from '../types';
  import Forecast from './Forecast.svelte';

  /** With `isTight` the buttons come first and have no headings, so that a small panel shows them all. */
  let { command, piece, isTight }: { command: Command; piece: Unit | Leader; isTight: boolean } = $props();
  const { mover, actions, offered, game } = $derived(command);
  const unit = $derived(isUnit(piece) ? piece : undefined);
  const said = (refusal?: { message: string } | null) => (refusal ? capital(lengths.within(refusal.message)) : null);
  const why = $derived(said(command.options?.refusal));
  const discipline = $derived(command.options?.discipline);
  const isDeploying = $derived(game.asked === 'deploy');
  const barred = $derived(actions.filter((action) => action.target && action.refusal));
  /** A march needs a drag, and an escape that is open stands at the foot of the panel. */
  const isElsewhere = (action: Action) => kindOf(action) === 'march' || (kindOf(action) === 'leave' && !action.refusal);
  const plain = (strategic: boolean) =>
    actions.filter((action) => !action.target && action.strategic === strategic && !isElsewhere(action));
  const whyNotStrategic = $derived(said(actions.find(({ reason }) => reason?.type === 'only-simple')?.refusal));
  const march = $derived(actions.find((action) => kindOf(action) === 'march'));
  const line = $derived(
    unit?.must_roll && command.isReady(unit) && !command.acting ? lineOf(unit, command.waiting) : [],
  );
  const cannot = (action?: Action) => why ?? said(action?.refusal);

  /** An advance into danger is laid on the table with its warning, as a dragged one is. */
  function take(action: Action) {
    const { corners, dangers, order } = action;
    if (kindOf(action) !== 'advance' || !dangers || !corners) return command.give(order);
    command.setPace('move');
    void command.put({ at: between(corners[0], corners[2]) });
  }
</script>

{#snippet button(action: Action)}
  <Button
    small
    icon={actionIcon(kindOf(action))}
    why={cannot(action)}
    help={lengths.within(action.help)}
    data-order={action.order}
    onclick={() => take(action)}
    onpointerenter={() => (command.considered = action.refusal ? undefined : action)}
    onpointerleave={() => (command.considered = undefined)}
  >
    {action.label}
  </Button>
{/snippet}

{#if why && piece.side === game.reply.side}<p class="soft"><i>{why}.</i></p>{/if}
{#if discipline?.test === 'rally'}<p>They rally {percent(discipline.rallies)} of the time.</p>{/if}

{#snippet targets()}
  {#if offered.length}
    <Panel title={!unit ? 'Join a unit' : mover.ghost ? 'Shots after this move' : 'Targets'}>
      {#each offered as action (action.order)}
        {const Glyph = $derived(actionIcon(kindOf(action)))}
        {const isOpen = $derived(command.target === action.target)}
        <div
          class={['target', { open: isOpen }]}
          {@attach (box) => void (isOpen && box.scrollIntoView({ block: 'nearest' }))}
        >
          <div class="head">
            <button
              class="name"
              aria-expanded={isOpen}
              onclick={() => (command.target = isOpen ? undefined : (action.target ?? undefined))}
            >
              <Glyph />
              <span>
                <b>{action.label}</b><span class="small soft">
                  {oddsOf(action).join(' · ')}
                </span>{#if opensFlank(action)}<span class="small bad">Leaves a flank open</span>{/if}
              </span>
            </button>
            {#if piece.side === game.reply.side}
              <Button
                small
                kind={isOpen ? 'primary' : 'plain'}
                {why}
                aria-label="{action.label} now"
                onclick={() => command.give(action.order)}
              >
                {capital(action.verb)}
              </Button>
            {/if}
          </div>
          {#if isOpen}<Forecast {action} {command} />{/if}
        </div>
      {/each}
    </Panel>
  {/if}
{/snippet}

{#snippet deeds()}
  {#if unit && command.canMove(unit)}
    <Panel title={isTight ? undefined : isDeploying ? 'Deploy' : 'Simple actions'}>
      <div class="row">
        {#if !isDeploying}
          <Button
            small
            icon={Boots}
            pressed={mover.pace === 'move'}
            help="Drag the unit, or tap the lit ground"
            onclick={() => command.setPace('move')}
          >
            Move
          </Button>
        {/if}
        <Button small icon={Left} label="Turn left (Q)" onclick={() => turnBy(command, -15)} />
        <Button small icon={Right} label="Turn right (E)" onclick={() => turnBy(command, 15)} />
        {#if !isDeploying}{#each plain(false) as action (action.order)}{@render button(action)}{/each}{/if}
        {#if line.length > 1}
          <Button
            small
            help="Give one order to all who stand abreast (L, or double-click)"
            onclick={() => command.select(line.map(({ id }) => id))}
          >
            {isTight ? 'Line' : 'Select its line'} of {line.length}
          </Button>
        {/if}
      </div>
    </Panel>
    {#if !isDeploying}
      <Panel title={isTight ? undefined : 'Strategic actions'}>
        <div class="row">
          <Button
            small
            icon={Sprint}
            pressed={mover.pace === 'march'}
            why={whyNotStrategic ?? (command.reach && !command.reach.march ? cannot(march) : null)}
            help="A double move, well clear of the enemy. Then drag the unit."
            onclick={() => command.setPace('march')}
          >
            Forced March
          </Button>
          <Button
            small
            icon={Cycle}
            pressed={mover.pace === 'reform'}
            why={whyNotStrategic}
            help="Any facing and any width, on the spot. Then turn the unit."
            onclick={() => command.setPace('reform')}
          >
            Reform
          </Button>
          {#each plain(true) as action (action.order)}{@render button(action)}{/each}
        </div>
        {#if discipline?.test === 'activation' && !(isTight && mover.pace === 'reform')}
          <p class="small soft">
            <Cited
              text="They roll high enough for these {percent(
                discipline.strategic,
              )} of the time (B7), and for a simple action {percent(
                discipline.simple,
              )}. If the roll allows only that, you choose again."
            />
          </p>
        {/if}
      </Panel>
    {/if}
    {#if isDeploying || mover.pace === 'reform'}
      <div class="row">
        Width in bases
        <Stepper
          label="Width in bases"
          min={1}
          max={unit.bases}
          value={command.ghost?.width ?? unit.width}
          onchange={(width) => command.put({ width }, true)}
        />
      </div>
    {/if}
  {:else if command.canMove(piece)}
    <p class="soft">Drag him to the lit ground, or on to a unit to join it. He needs no roll.</p>
  {/if}
{/snippet}

{#if isTight}
  <div class="tight">
    <h2>{capital(piece.name)}</h2>
    {@render deeds()}
  </div>
  {@render targets()}
{:else}
  {@render targets()}
  {@render deeds()}
{/if}

{#if barred.length && !isDeploying}
  <details class="small">
    <summary>What is out of reach, and why</summary>
    <ul>
      {#each barred as action (action.order)}<li>
          <b>{action.label}:</b>
          <Cited text={action.refusal?.message ?? ''} />
        </li>{/each}
    </ul>
  </details>
{/if}

<style>
  .tight {
    display: grid;
    gap: 0.3rem;
  }
  .tight h2 {
    font-size: 1rem;
  }
  .target {
    display: grid;
    gap: 0.4rem;
  }
  .open {
    margin: 0 -0.4rem;
    padding: 0.4rem;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  .head,
  .name {
    display: flex;
    gap: 0.45rem;
    align-items: center;
  }
  .name {
    flex: 1;
    min-width: 0;
    padding: 0;
    overflow-wrap: anywhere;
    line-height: 1.1;
    text-align: left;
    cursor: pointer;
    background: none;
    border: 0;
  }
  .name > :global(svg) {
    flex: none;
  }
  .name span {
    display: block;
  }
  .row {
    gap: 0.3rem;
  }
  summary {
    padding: 0.2rem 0;
    color: var(--ink-soft);
    cursor: pointer;
  }
  ul {
    margin: 0;
    padding-left: 1rem;
  }
</style>
