<!-- @component C43: what one house thinks of another, and why. -->
<script lang="ts">
  import type { SceneRegard } from '../../api/types';
  import { signed } from '../words';

  let { regard, hasCauses = true }: { regard: SceneRegard; hasCauses?: boolean } = $props();
  const { points, word, causes } = $derived(regard);
</script>

<b class={{ good: points > 0, bad: points < 0 }}>{word}{points ? `\u00a0${signed(points)}` : ''}</b>
{#if hasCauses && causes.length}
  <span class="soft">({causes.map((it) => `${it.text}\u00a0${signed(it.points)}`).join(', ')})</span>
{/if}
