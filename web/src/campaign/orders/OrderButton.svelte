<!-- @component Gives the very order whose forecast is on show, and nothing while a newer forecast is awaited. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { CampaignChoice } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import { iconOfChoice } from '../icons';
  import { useCampaign } from '../state/campaign.svelte';
  import { reason } from '../words';

  interface Props extends ComponentProps<typeof Button> {
    choice: CampaignChoice | undefined;
    /** False while a form has changed since `choice` was weighed. */
    isFresh?: boolean;
    ongiven?: () => void;
  }
  let { choice, isFresh = true, ongiven, why, children, ...rest }: Props = $props();
  const campaign = useCampaign();
  const refusal = $derived(why ?? (isFresh && choice?.refusal ? reason(choice.refusal) : undefined));
  const isWaiting = $derived(!choice || !isFresh || campaign.choices.areStale);
</script>

<Button
  icon={choice && iconOfChoice(choice)}
  {...rest}
  class={['order', rest.class]}
  why={refusal}
  aria-disabled={isWaiting || Boolean(refusal) || undefined}
  onclick={() => choice && !isWaiting && campaign.choose(choice, ongiven)}
>
  {#if children}{@render children()}{:else}{choice?.label ?? '…'}{/if}
</Button>

<style>
  /* A wait too short to notice must not make the button blink. */
  :global(.button.order[aria-disabled='true']) {
    transition:
      opacity 0s 0.25s,
      filter 0s 0.25s;
  }
</style>
