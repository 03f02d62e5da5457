<!-- @component Beside the battle table: what the campaign has riding on this battle. -->
<script lang="ts">
  import type { SceneEngagement } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { iconOf } from '../icons';
  import Forces from './Forces.svelte';

  let { engagement }: { engagement: SceneEngagement } = $props();
  const campaign = useCampaign();
  const isOurs = $derived(
    engagement.forces.some(({ house, method }) => house === campaign.realm.own?.id && method === 'fight'),
  );
</script>

<Panel title={campaign.realm.scene.date} icon={iconOf('attack')}>
  <Forces {engagement} />
  {#if isOurs}
    <Button
      wide
      why={campaign.asked ? null : 'Wait for your turn.'}
      onclick={() => campaign.game.send('method captain')}
    >
      Leave the rest to the captain
    </Button>
  {/if}
</Panel>
