<!-- @component The chronicle, opened over whatever is on the screen. -->
<script lang="ts">
  import type { LiveGame } from '../../game/live.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { yearsOver } from './annals.svelte';
  import Reign from './Reign.svelte';

  let { game, onclose }: { game: LiveGame; onclose: () => void } = $props();
</script>

<Dialog title="The chronicle" wide={yearsOver(game) > 0} {onclose}><Reign {game} /></Dialog>
