<!-- @component The button that ends a muster, a turn or a month, and what falls due if it is pressed. -->
<script lang="ts">
  import Quill from '~icons/game-icons/quill-ink';
  import Button from '../../ui/Button.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import { figure, marks } from '../words';

  let { onengagement }: { onengagement: () => void } = $props();
  const desk = useDesk();
  const { own, ownArmies, scene } = $derived(desk.realm);
  const [end] = $derived(desk.allowed(['end']));
  const [rest] = $derived(desk.allowed(['rest']));
  const barred = $derived(desk.houseChoices.find(({ verb }) => verb === 'end')?.refusal);
  const label = $derived(
    { muster: 'End the muster', order: 'End the turn', disband: `End ${capital(scene.month)}` }[desk.asked ?? ''],
  );
  /** Whether ending is the likely next thing: no army is still to be raised or given its orders. */
  const isNext = $derived(
    desk.asked === 'muster'
      ? ownArmies.length > 0
      : desk.asked !== 'order' || ownArmies.every((army) => !army.may_act || army.besieging),
  );
</script>

{#if own && desk.isLive}
  {#if label && end?.cost && desk.asked === 'order'}
    <p class="small bad"><b>{marks(end.cost)}</b> fall due at the end of {capital(scene.month)}, as things stand.</p>
  {/if}
  <Button icon={Quill} label="Standing orders" onclick={() => desk.open({ kind: 'standing' })} />
  {#if scene.engagement}
    <Button kind="primary" class="main" icon={iconOf('attack')} onclick={onengagement}>To the battle</Button>
  {:else if label}
    {#if rest && !ownArmies.length}<Button help={rest.detail} onclick={() => desk.give(rest.order)}>
        Rest till April
      </Button>{/if}
    <Button
      kind={isNext ? 'primary' : 'plain'}
      class="main"
      icon={iconOf('end')}
      data-coach="end"
      help={end?.detail}
      why={desk.isBehind ? null : barred?.message}
      onclick={() => desk.give('end')}
    >
      {label}{desk.asked === 'disband' && own.dues ? `, paying ${figure(own.dues)}` : ''}
    </Button>
  {:else if !desk.asked && scene.question}
    <span class="soft">Waiting for the {desk.realm.house(scene.question.house)?.name}…</span>
  {/if}
{/if}

<style>
  p {
    width: 100%;
    line-height: 1.1;
  }
  :global(.foot > .button.main) {
    flex: 1;
  }
</style>
