<!-- @component What an order costs, its chance, and whether a win would count as a military success. -->
<script lang="ts">
  import Laurels from '~icons/game-icons/laurels';
  import Dice from '~icons/game-icons/perspective-dice-six-faces-random';
  import Coins from '~icons/game-icons/two-coins';
  import type { CampaignChoice } from '../../api/types';
  import { percent } from '../../ui/words';
  import { marks, odds } from '../words';

  let { choice }: { choice: CampaignChoice } = $props();
  const { verb, cost, chance, counts } = $derived(choice);
</script>

{#if cost}<span><Coins />{marks(cost)}</span>{/if}
{#if chance && (verb !== 'besiege' || odds(chance))}<span>
    <Dice />{percent(odds(chance))}{verb === 'besiege' ? ' this month' : ' chance'}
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
