<!-- One side, who plays it, and whether he is here. -->
<script lang="ts">
  import type { LiveGame } from '../game/live.svelte';
  import SideShield from '../game/SideShield.svelte';
  import { spelt } from '../ui/words';

  let { game, side }: { game: LiveGame; side: string } = $props();
  const seat = $derived(game.reply.seats[game.placeOf(side)]);
  const player = $derived(game.reply.players[game.placeOf(side)]);

  const state = $derived.by(() => {
    if (player?.resigned) return 'resigned';
    if (seat?.seat !== 'human') return 'computer';
    if (game.reply.held.includes(side)) return 'you';
    if (player?.present) return 'here';
    return player?.invited && !player.joined ? 'yet to join' : 'away';
  });
</script>

<div>
  <SideShield {game} {side} size={1.3} />
  <span class="who">
    <strong>{seat?.name}</strong>
    {seat?.seat === 'human' ? player?.name : spelt(seat?.seat ?? '')}
  </span>
  <span class={['small', { good: state === 'here', soft: state !== 'here' }]}>{state}</span>
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  .who {
    flex: 1;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 0.2rem;
  }
  .good::before {
    content: '● ' / '';
  }
</style>
