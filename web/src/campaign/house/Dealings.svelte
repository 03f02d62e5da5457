<!-- @component C17, C25, C33: what the viewer's house can do with one other. -->
<script lang="ts">
  import type { SceneHouse } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import Choices from '../orders/Choices.svelte';
  import Match from './Match.svelte';

  let { own, other }: { own: SceneHouse; other: SceneHouse } = $props();
  const desk = useDesk();
  let payment = $state(1000);
  const order = $derived(`give ${other.id} ${payment}`);
  const verdict = desk.weigh(() => order);
  const hasLeave = $derived(own.standing.leave.includes(other.id));
  const truces = $derived(desk.houseChoices.filter(({ verb, target }) => verb === 'truce' && target === other.id));
</script>

<label class="tick">
  <input
    type="checkbox"
    checked={hasLeave}
    onchange={() => desk.give(`standing leave ${other.id} ${hasLeave ? 'no' : 'yes'}`)}
  />
  They may use your river crossings
</label>
<p class="soft small">They {other.standing.leave.includes(own.id) ? 'give' : 'refuse'} you leave to use theirs.</p>
<Choices choices={truces} folded={false} />
<div class="row">
  <Stepper label="Marks to pay the {other.name}" bind:value={payment} step={1000} max={Math.max(own.treasury, 1000)} />
  <Button small icon={iconOf('give')} why={verdict.refusal} onclick={() => desk.give(order)}>Pay them</Button>
</div>
<Match {own} {other} />
