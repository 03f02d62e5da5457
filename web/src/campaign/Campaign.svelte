<!-- @component The screen of a campaign. It fetches the map once, before anything is drawn. -->
<script lang="ts" module>
  import { armsOf } from './heraldry/arms';

  export const livery = armsOf;
</script>

<script lang="ts">
  import { messageOf } from '../api/client';
  import type { CampaignScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { atlasOf } from './atlas';
  import CampaignScreen from './CampaignScreen.svelte';

  let { game }: { game: LiveGame<CampaignScene> } = $props();
  let fetching = $derived(atlasOf(game));
</script>

{#await fetching then atlas}
  <CampaignScreen {game} {atlas} />
{:catch error}
  <Page title="The map did not come" width={36}>
    <Notice text={messageOf(error)} />
    <Button kind="primary" onclick={() => (fetching = atlasOf(game))}>Try again</Button>
  </Page>
{/await}
