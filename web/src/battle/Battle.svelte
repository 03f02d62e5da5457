<script lang="ts">
  import type { BattleEvent, BattleScene, LogEntry } from '../api/types';
  import type { FrameTab } from '../game/Frame.svelte';
  import type { LiveGame } from '../game/live.svelte';
  import BattlePlay from './BattlePlay.svelte';
  import { battleBeat } from './beats';

  let { game, tabs }: { game: LiveGame<BattleScene>; tabs?: FrameTab[] } = $props();
  const eventOf = (entry: LogEntry) => entry as unknown as BattleEvent;

  $effect(() => {
    game.playback.beat = (entry, isOwn) => battleBeat(eventOf(entry), isOwn);
  });
</script>

{#key game.view.name}
  <BattlePlay {game} scene={game.view} consult={(query) => game.ask(query)} sceneOf={(view) => view} {eventOf} {tabs} />
{/key}
