<!-- @component The computer's players, for a `select`: the levels from the easiest up, and then the rest. -->
<script lang="ts">
  import type { BotName } from '../api/types';
  import { spelt } from '../ui/words';

  let { bots }: { bots: BotName[] } = $props();
  const opponents = $derived(bots.filter((bot) => bot.is_opponent));
</script>

<optgroup label="The computer">
  {#each opponents.filter(({ level }) => level) as { id, level } (id)}
    <option value={id}>{spelt(id)} ({level})</option>
  {/each}
</optgroup>
<optgroup label="Other computer players">
  {#each opponents.filter(({ level }) => !level) as { id } (id)}<option value={id}>{spelt(id)}</option>{/each}
</optgroup>
