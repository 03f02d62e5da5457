<!-- @component C44: a prince's command, as pips, and his trait. With `isExplained`, what they do. -->
<script lang="ts">
  import type { SceneCharacter } from '../../api/types';

  let { character, isExplained = false }: { character: SceneCharacter; isExplained?: boolean } = $props();
  const BEST = 3;
</script>

<span class="character small" role="img" aria-label={character.summary} title={character.summary}>
  {#each { length: BEST }, pip (pip)}<i class={{ full: pip < character.command }}></i>{/each}
  {#if character.trait}<b>{character.trait}</b>{/if}
</span>
{#if isExplained && character.effects.length}<span class="effects soft small">{character.effects.join(' ')}</span>{/if}

<style>
  .character {
    display: inline-flex;
    gap: 0.28em;
    align-items: center;
    min-height: 1em;
    padding-inline: 0.15em;
    white-space: nowrap;
  }
  i {
    width: 0.5em;
    height: 0.5em;
    background: var(--vellum);
    border: 1px solid var(--ink-soft);
    rotate: 45deg;
  }
  .full {
    background: var(--gules);
    border-color: var(--gules);
  }
  b {
    margin-left: 0.15em;
    font-style: italic;
    color: var(--gilt-deep);
  }
  .effects {
    display: block;
    line-height: 1.1;
  }
</style>
