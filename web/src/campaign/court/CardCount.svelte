<!-- @component C45: how many cards a house holds. -->
<script lang="ts">
  import { counted } from '../../ui/words';
  import Glyph from '../Glyph.svelte';

  let { cards }: { cards: number } = $props();
</script>

{#if cards}<span><Glyph of="play" />{counted(cards, 'card')}</span>{/if}

<style>
  span {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    white-space: nowrap;
  }
</style>
