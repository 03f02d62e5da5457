<!-- @component C19: before a field battle, whether to withdraw and how it is to be settled. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { capital } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import Choice from '../orders/Choice.svelte';
  import { promptOf } from '../prompt';
  import Forces from './Forces.svelte';

  let { engagement, onclose }: { engagement: SceneEngagement; onclose: () => void } = $props();
  const desk = useDesk();
  const verbs = $derived(
    desk.asked === 'method' ? ['method'] : [desk.asked === 'offer' ? 'accept' : 'withdraw', 'pass'],
  );
  const choices = $derived(desk.houseChoices.filter(({ verb }) => verbs.includes(verb)));
</script>

<Dialog title="Battle in {desk.realm.area(engagement.area)?.name}" {onclose}>
  <Forces {engagement} />
  <p class="asked">{capital(promptOf(desk.realm, desk.asked) ?? '') || desk.game.reply.prompt}</p>
  {#each choices as choice, place (choice.order)}<Choice ways={[choice]} primary={place === 0} />{/each}
</Dialog>

<style>
  .asked {
    padding-top: 0.5rem;
    border-top: 3px double var(--rule);
  }
</style>
