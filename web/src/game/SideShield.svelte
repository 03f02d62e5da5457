<script lang="ts">
  import Shield from '../ui/Shield.svelte';
  import type { LiveGame } from './live.svelte';

  let { game, side, size }: { game: LiveGame; side: string; size?: number } = $props();
</script>

<Shield arms={game.armsOf(side)} {size} />
