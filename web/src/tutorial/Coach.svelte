<!-- Leads a player through a lesson. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keep, recall } from '../api/kept';
  import type { LiveGame } from '../game/live.svelte';
  import Cited from '../rules/Cited.svelte';
  import Button from '../ui/Button.svelte';
  import { guidance } from '../ui/guidance.svelte';
  import type { Lesson, Progress } from './lesson';
  import Pointer from './Pointer.svelte';

  let { game, lesson }: { game: LiveGame; lesson: Lesson } = $props();
  const key = untrack(() => `lesson.${game.id}`);
  let progress = $state.raw(recall<Progress | null>(key, null));

  let isFolded = $state(false);
  /** The game's steps at which the coach last threw and last played the rival, so that it does neither twice. */
  let [thrownAt, playedAt] = [-1, -1];
  let thrown = '';

  const step = $derived(progress ? lesson.steps[progress.step] : undefined);
  const isLast = $derived(step === lesson.steps.at(-1));

  function turnTo(place: number | null) {
    progress = progress && place !== null ? { ...progress, step: place } : null;
    isFolded = false;
    game.hint = null;
    keep(key, progress);
    if (!progress) keep(`thrower.${game.id}`, 'unsaid');
    if (progress || !game.rival) return;
    game.api.put('/seats/{side}', { path: { side: game.rival }, body: { seat: 'captain' } }).catch(() => undefined);
    game.rival = null;
  }

  $effect(() => {
    const { awaiting, step: now } = game.reply;
    if (!step || !lesson.rival || awaiting?.side !== lesson.rival.side || awaiting.kind === 'roll' || playedAt === now)
      return;
    playedAt = now;
    const { order } = lesson.rival;
    const body = { order: untrack(() => order(game)), step: now };
    // The answer is the rival's view, and is dropped: the learner's own comes by the live stream.
    game.api.post('/orders', { body, query: { side: awaiting.side } }).catch(() => (playedAt = -1));
  });

  $effect(() => {
    if (!step) return;
    const { orders = () => [], isDone } = step;
    const wait = isDone
      ? 'Not just yet: follow the tutorial, or leave it to play freely.'
      : 'Press Next in the tutorial first.';
    game.coaching = {
      objection: (order) => (order === thrown || orders(game).includes(order) ? null : wait),
      hint: () => orders(game)[0],
    };
    return () => (game.coaching = null);
  });

  $effect(() => {
    guidance.text = step?.sheet ?? '';
    return () => (guidance.text = '');
  });

  $effect(() => {
    if (!progress || !step || !game.isPresent || game.isSending) return;
    if (step.isDone?.(game)) return turnTo(progress.step + 1);
    const scores = game.mustRoll && game.isConnected && thrownAt !== game.reply.step && step.dice?.(game);
    if (!scores) return;
    [thrownAt, thrown] = [game.reply.step, `roll ${scores}`];
    untrack(() => game.send(thrown)).then((isTaken) => isTaken || setTimeout(() => (thrownAt = -1), 500));
  });
</script>

{#if progress && step && !game.coveredFor}
  <aside class="parchment stack" aria-label="Tutorial">
    <button class="title" aria-expanded={!isFolded} onclick={() => (isFolded = !isFolded)}>
      <h2>{step.title}</h2>
      <span class="small">
        {progress.step + 1} of {lesson.steps.length} <b aria-hidden="true">{isFolded ? '+' : '−'}</b>
      </span>
    </button>
    {#if !isFolded}
      <p aria-live="polite"><Cited text={typeof step.text === 'string' ? step.text : step.text(game)} /></p>
      <div class="row spread">
        <Button small kind="quiet" onclick={() => turnTo(null)}>Leave the tutorial</Button>
        {#if !step.isDone}
          <Button small kind="primary" onclick={() => turnTo(isLast ? null : (progress?.step ?? 0) + 1)}>
            {isLast ? 'Finish' : 'Next'}
          </Button>
        {/if}
      </div>
    {/if}
  </aside>
  {#if step.point && game.isPresent}<Pointer at={step.point} />{/if}
{/if}

<style>
  aside {
    position: fixed;
    top: 7rem;
    left: 0.7rem;
    z-index: 8;
    gap: 0;
    width: 20rem;
    border: 1px solid var(--gilt);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .title {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0.7rem;
    color: #fff6df;
    text-align: left;
    cursor: pointer;
    background: var(--azure);
    border: 0;
    border-radius: 3px 3px 0 0;
  }
  .title span {
    white-space: nowrap;
  }
  h2 {
    font-size: 0.95rem;
  }
  p {
    padding: 0.5rem 0.7rem 0.2rem;
    white-space: pre-line;
  }
  .row {
    padding: 0 0.5rem 0.4rem 0.15rem;
  }
  @media (max-width: 800px) {
    aside {
      inset: 0 0 auto;
      width: auto;
    }
    p {
      padding-top: 0.3rem;
      font-size: 0.95rem;
      line-height: 1.15;
    }
  }
</style>
