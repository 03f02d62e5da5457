<!-- @component C17, C25, C33: what the viewer's house can do with one other. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { iconOf } from '../icons';
  import { useCampaign } from '../state/campaign.svelte';
  import { isOneOf } from '../state/choices.svelte';
  import { formDraft } from '../state/draft';
  import { weigh } from '../state/queries.svelte';
  import Choices from '../orders/Choices.svelte';
  import Foretold from '../orders/Foretold.svelte';
  import { lines } from '../orders/lines';
  import OrderButton from '../orders/OrderButton.svelte';
  import { figure } from '../words';
  import Match from './Match.svelte';

  let { own, other }: { own: SceneHouse; other: SceneHouse } = $props();
  const campaign = useCampaign();
  const { has_bargains } = $derived(campaign.realm.scene);
  const payment = formDraft('payment', () => 1000);
  const verdict = weigh(() => lines.give(other.id, payment.value));
  const hasLeave = $derived(own.standing.leave.includes(other.id));
  const truces = $derived(
    campaign.choices.of(null).filter((choice) => isOneOf(choice, 'truce') && choice.target === other.id),
  );
</script>

{#if has_bargains}
  <Button wide icon={iconOf('offer')} onclick={() => campaign.selection.open({ kind: 'bargain', to: other.id })}>
    Offer them a bargain
  </Button>
{/if}
<label class="tick">
  <input type="checkbox" checked={hasLeave} onchange={() => campaign.game.send(lines.leave(other.id, !hasLeave))} />
  They may use your river crossings
</label>
{#if other.standing.leave.includes(own.id) || !has_bargains}
  <p class="soft small">They {other.standing.leave.includes(own.id) ? 'give' : 'refuse'} you leave to use theirs.</p>
{/if}
{#if !has_bargains}<Choices choices={truces} folded={false} />{/if}
<div class="row">
  <Stepper
    label="Marks to pay the {other.name}"
    bind:value={payment.value}
    step={1000}
    max={Math.max(own.treasury, 1000)}
  />
  <OrderButton small choice={verdict.choice} isFresh={verdict.isFresh} why={verdict.refusal}>
    Pay them {verdict.choice && figure(verdict.choice.cost)}
  </OrderButton>
</div>
<Foretold choice={verdict.choice} />
{#if !has_bargains}<Match {own} {other} />{/if}
