<!-- Says what the board is showing of the past, and steers it. -->
<script lang="ts">
  import Next from '~icons/game-icons/next-button';
  import Pause from '~icons/game-icons/pause-button';
  import Play from '~icons/game-icons/play-button';
  import Previous from '~icons/game-icons/previous-button';
  import Button from '../ui/Button.svelte';
  import { isShortcut } from '../ui/keys';
  import type { LiveGame } from './live.svelte';

  let { game }: { game: LiveGame } = $props();
  const { playback, log } = $derived(game);
  /** The slider counts the lines of the log, which leaves out bookkeeping and secrets. */
  const shown = $derived(log.findLastIndex((event) => event.number < playback.at) + 1);

  function seek(lines: number) {
    const line = log[Math.min(lines, log.length) - 1];
    void playback.seek(line ? line.number + 1 : game.logStart);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isShortcut(event, 'Escape')) playback.stop();
    else if (isShortcut(event, ',')) seek(shown - 1);
    else if (isShortcut(event, '.')) seek(shown + 1);
  }
</script>

<svelte:window {onkeydown} />

<section class="parchment" aria-label="Replay" aria-busy={playback.isSeeking}>
  <div class="line">
    <p aria-live={playback.isRunning ? 'off' : 'polite'}>{playback.event?.text ?? 'Before the first move.'}</p>
    {#if !playback.isReplay}
      <Button small icon={Pause} label="Pause" onclick={() => playback.pause()} />
      <Button small kind="primary" help="Skip to the present (Esc)" onclick={() => playback.stop()}>Skip</Button>
    {/if}
  </div>
  {#if playback.isReplay}
    <div class="line">
      <Button small icon={Previous} label="One step back" onclick={() => seek(shown - 1)} />
      <Button
        small
        icon={playback.isRunning ? Pause : Play}
        label={playback.isRunning ? 'Pause' : 'Play'}
        onclick={() => (playback.isRunning ? playback.pause() : playback.play())}
      />
      <Button small icon={Next} label="One step on" onclick={() => seek(shown + 1)} />
      <input
        type="range"
        aria-label="Place in the game"
        min="0"
        max={log.length}
        value={shown}
        oninput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <Button small kind="primary" onclick={() => playback.stop()}>Return</Button>
    </div>
  {/if}
</section>

<style>
  section {
    width: min(44rem, 100%);
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--gilt-deep);
    border-radius: var(--radius);
    box-shadow: var(--float);
  }
  .line {
    display: flex;
    gap: 0.35rem;
    align-items: center;
  }
  p {
    display: grid;
    flex: 1;
    align-items: center;
    min-height: 2.3rem;
    line-height: 1.15;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
