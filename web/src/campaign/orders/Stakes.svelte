<!-- @component An order's chance, and whether a win would count as a military success. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import Dice from '~icons/game-icons/perspective-dice-six-faces-random';
  import type { CampaignChoice } from '../../api/types';
  import { percent } from '../../ui/words';
  import { odds } from '../words';

  let { choice }: { choice: CampaignChoice } = $props();
  const { chance, counts } = $derived(choice);
  const isSiege = $derived(choice.structured.type === 'besiege');
</script>

{#if chance && (!isSiege || odds(chance))}<span>
    <Dice />{percent(odds(chance))}{isSiege ? ' this month' : ' chance'}
  </span>{/if}
{#if counts}<span class="good"><Laurels />A win is a success</span>
{:else if counts === false}<span class="bad">✕ A win is no success</span>{/if}

<style>
  span {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    font-size: var(--small);
    font-weight: 700;
    white-space: nowrap;
  }
</style>
