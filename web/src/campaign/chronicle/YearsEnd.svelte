<!--
  @component The year that has just ended, laid on the map as the next begins. It asks for nothing: it goes when the
  player plays on, and each house is shown it once.
-->
<script lang="ts">
  import { keep, recall } from '../../api/kept';
  import Button from '../../ui/Button.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import Annal from './Annal.svelte';
  import { watchChronicle, yearsOver } from './annals.svelte';

  let { onopen }: { onopen: () => void } = $props();
  const campaign = useCampaign();
  const { game, selection } = campaign;

  const key = $derived(`chronicle.${game.id}.${game.reply.side ?? ''}`);
  const over = $derived(yearsOver(game));
  const isFree = $derived(
    !game.isCoached && !game.reply.result && !game.playback.isReplay && (campaign.asked ?? 'muster') === 'muster',
  );
  const isDue = $derived(isFree && game.isPresent && campaign.realm.scene.month === 'april' && over > recall(key, 0));
  const chronicle = watchChronicle(
    () => game,
    () => isDue,
  );

  let shown = $state.raw<{ year: number; ordersGiven: number }>();
  const year = $derived(
    isFree && shown?.ordersGiven === campaign.ordersGiven && shown.year === over && chronicle.years?.[over - 1],
  );
  const putAway = () => (shown = undefined);

  $effect(() => {
    if (!isDue || !chronicle.years?.[over - 1] || over <= recall(key, 0)) return;
    keep(key, over);
    shown = { year: over, ordersGiven: campaign.ordersGiven };
  });

  // Whoever turns to the map or to a form has read enough.
  $effect(() => {
    if (selection.picked || selection.form || selection.card || game.hint) putAway();
  });

  function open() {
    putAway();
    onopen();
  }
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && putAway()} />

{#if year}
  <section class="parchment" aria-label="The chronicle of {year.name}">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="words" tabindex="0"><Annal {year} /></div>
    <div class="row">
      <Button small onclick={open}>See it on the map</Button>
      <Button small onclick={putAway}>Put it away</Button>
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    z-index: 2;
    display: flex;
    flex-direction: column;
    width: min(27rem, 100% - 1rem);
    max-height: calc(100% - 1rem);
    border: 1px solid var(--oak);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  /* The frame's own notes keep the top of the board. */
  :global(.board:has(.notes > *)) section {
    top: calc(var(--notes) + 0.9rem);
    max-height: calc(100% - var(--notes) - 1.4rem);
  }
  .words {
    padding: 0.7rem 0.9rem 0.4rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .row {
    justify-content: flex-end;
    padding: 0.35rem 0.6rem;
    border-top: 1px solid var(--rule);
  }
  @media (max-width: 800px) {
    section {
      z-index: 3;
      width: calc(100% - 1rem);
    }
  }
</style>
