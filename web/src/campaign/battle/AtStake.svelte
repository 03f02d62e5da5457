<!-- @component Beside the battle table: what the campaign has riding on this battle. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import Forces from './Forces.svelte';

  let { engagement }: { engagement: SceneEngagement } = $props();
  const desk = useDesk();
  const isOurs = $derived(
    engagement.forces.some(({ house, method }) => house === desk.realm.own?.id && method === 'fight'),
  );
</script>

<Panel title={desk.realm.dated()} icon={iconOf('attack')}>
  <Forces {engagement} />
  {#if isOurs}
    <Button wide why={desk.asked ? null : 'Wait for your turn.'} onclick={() => desk.game.send('method captain')}>
      Leave the rest to the captain
    </Button>
  {/if}
</Panel>
