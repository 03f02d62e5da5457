<!-- @component C35: whether an army intercepts an enemy, or takes shelter from one. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ArmyLine from '../battle/ArmyLine.svelte';
  import { iconOf } from '../icons';
  import { useCampaign } from '../state/campaign.svelte';
  import Answers from './Answers.svelte';
  import Asking from './Asking.svelte';
  import OrderButton from './OrderButton.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const isShelter = $derived(campaign.asked === 'shelter');
  const answers = $derived(campaign.choices.allowed('accept', 'pass'));
  const [accept, pass] = $derived(answers);
  const enemy = $derived(accept?.target ?? realm.holding(accept?.fortress ?? '')?.besieger);
  const armies = $derived([realm.scene.question?.army, enemy].flatMap((id) => realm.army(id) ?? []));
</script>

<Dialog title={isShelter ? 'The relief is beaten' : 'An enemy in your lands'} {onclose}>
  <Asking />
  {#each armies as army (army.id)}<ArmyLine {army} />{/each}
  <span><Button small onclick={onclose}>Look at the map</Button></span>
  <Answers {answers} />
  {#snippet actions()}
    <OrderButton choice={pass} icon={iconOf(isShelter ? 'withdraw' : 'pass')} />
    <OrderButton choice={accept} icon={iconOf(isShelter ? 'shelter' : 'attack')} />
  {/snippet}
</Dialog>
