<!-- The buttons that answer what is asked, always in sight. -->
<script lang="ts">
  import Dice from '~icons/game-icons/rolling-dices';
  import { canFormShieldwall } from '../../tools/troop';
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import { capital, percent } from '../../ui/words';
  import { actionIcon, kindOf } from '../actions';
  import type { Command } from '../command/command.svelte';
  import { selectNext } from '../command/keys';
  import { attempt, hold, paceOf } from '../command/line';
  import { isUnit, sidesOf } from '../types';

  let { command }: { command: Command } = $props();
  const { game, scene, piece, line, queue, settler } = $derived(command);
  const concerned = $derived(scene.units.find(({ id }) => id === scene.acting?.unit));
  const unit = $derived(piece && isUnit(piece) && command.isReady(piece) ? piece : undefined);
  const whom = $derived(
    command.selected.length > 1
      ? 'the line'
      : scene.units.some((it) => it.activated && it.side === scene.active)
        ? 'the rest'
        : 'all',
  );
  const shooters = $derived(line.filter((it) => it.profile.missile));
  const shielded = $derived(line.filter((it) => canFormShieldwall(it.profile, scene.full) && !it.shieldwall));
  const escape = $derived(command.actions.find((action) => kindOf(action) === 'leave' && !action.refusal));
  const withOdds = (words: string, chance?: number | null, of = '') =>
    chance == null ? words : `${words} (${percent(chance)}${of})`;
</script>

{#snippet leave()}
  {#if escape}
    <Button kind="primary" data-order={escape.order} help={escape.help} onclick={() => command.give(escape.order)}>
      {escape.label}
    </Button>
  {/if}
{/snippet}

{#snippet answer(order: string, words: string, isChief = false)}
  <Button kind={isChief ? 'primary' : 'plain'} class="grow" data-order={order} onclick={() => game.send(order)}>
    {words}
  </Button>
{/snippet}

{#snippet rolled(words: string)}
  {#if concerned && scene.acting?.score}
    <p class="rolled">
      <Die sides={sidesOf(concerned.profile.discipline)} score={scene.acting.score} tone="gilt" thrown />
      <span>{words}</span>
    </p>
  {/if}
{/snippet}

{#if game.asked === 'deploy'}
  {@render answer('ready', 'Accept this line', true)}
{:else if game.asked === 'inspire'}
  {@render rolled(
    `${capital(command.find(scene.acting?.inspirer)?.name ?? 'a leader')} can have the ${concerned?.name} roll again.`,
  )}
  {@render answer('inspire', withOdds('Inspire them', scene.acting?.obeys), true)}
  {@render answer('pass', 'Let it stand')}
{:else if game.asked === 'chase'}
  {const isHopeless = $derived(scene.acting?.catches === 0)}
  {@render answer('chase', withOdds('Give chase', scene.acting?.catches, ' to catch'), !isHopeless)}
  {@render answer('hold', withOdds('Try to hold back', scene.acting?.obeys), isHopeless)}
{:else if settler.order && settler.isOn}
  <p class="grow" aria-busy="true"><i>Fighting with the best re-rolls…</i></p>
  <Button onclick={() => settler.stop()}>Stop</Button>
{:else if settler.order && !game.isCoached}
  <Button
    class="grow"
    data-order="settle"
    help="Takes the rest of this turn's fights as they are listed, with the best split and re-rolls. You still say who chases."
    onclick={() => settler.start()}
  >
    ★ Settle the fights with the best re-rolls
  </Button>
{:else if queue.isRunning}
  <p class="grow"><i>Rolling: {queue.length} to go…</i></p>
  <Button onclick={() => queue.stop()}>Stop</Button>
{:else if command.acting}
  {@render rolled(
    scene.acting?.allows === 'strategic' ? 'They may take any action.' : 'They may take a simple action.',
  )}
  {#if scene.acting?.inspirer && scene.acting?.allows !== 'strategic'}
    <Button
      class="grow"
      help="{capital(
        command.find(scene.acting?.inspirer)?.name ?? 'a leader',
      )} has them roll again, for better or worse"
      onclick={() => game.send('inspire')}
    >
      Inspire
    </Button>{/if}
  {#if piece === command.acting}{@render leave()}{/if}
  <Button data-order="pass" help="Do nothing (H)" onclick={() => game.send('pass')}>Stand still</Button>
{:else if game.asked === 'order' && unit}
  {@render leave()}
  <Button
    kind={escape ? 'plain' : 'primary'}
    class="grow"
    icon={Dice}
    data-order="activate"
    help="Roll discipline now, and choose the action after (R)"
    onclick={() => command.roll()}
  >
    {unit.fleeing ? 'Roll to rally' : 'Roll first'}
  </Button>
  {#if !unit.fleeing}<Button help="Roll, and stand still (H)" onclick={() => command.give('pass')}>Hold</Button>{/if}
  <Button help="The next unit that has yet to roll (N)" onclick={() => selectNext(command)}>Next</Button>
  <Button label="Let go of this unit (Esc)" onclick={() => command.select([])}>×</Button>
{:else if game.asked === 'order' && line.length}
  <Button
    class="grow"
    help="Each rolls in turn and goes straight ahead, at the pace of the slowest (A)"
    onpointerenter={(event) =>
      event.pointerType === 'mouse' && !command.march && command.planMarch(paceOf(line), false)}
    onpointerleave={() => command.endPreview()}
    onclick={() => command.advanceLine()}
  >
    Advance {whom}
  </Button>
  <Button
    class="grow"
    data-order="hold-all"
    help="Each rolls in turn and stands still (H)"
    onclick={() => command.run(hold(line))}
  >
    Hold {whom}
  </Button>
  {#if shooters.length}
    <Button
      icon={actionIcon('shoot')}
      label="Volley"
      help="Volley: each with missiles rolls, and shoots at its best target if it has one"
      onclick={() => command.run(attempt('shoot', shooters, command.consult))}
    />
  {/if}
  {#if shielded.length}
    <Button
      icon={actionIcon('shieldwall')}
      label="Shieldwall for all"
      help="Shieldwall: each with shields or pikes rolls, and forms one or braces if the roll allows"
      onclick={() => command.run(attempt('shieldwall', shielded, command.consult))}
    />
  {/if}
{:else if game.asked === 'order'}
  {@render answer('end', scene.units.some((it) => it.engaged) ? 'On to the fights' : 'End the turn', true)}
{/if}

<style>
  :global(.foot) > :global(.grow) {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
  }
  .rolled {
    display: flex;
    flex: 1 1 11rem;
    gap: 0.4rem;
    align-items: center;
    min-width: 0;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .rolled:has(~ :global(.grow)) {
    flex-basis: 100%;
  }
</style>
