<!-- What can be done with a roster: fight, print, export, or try it against another army. -->
<script lang="ts">
  import Swords from '~icons/game-icons/crossed-swords';
  import { api, download, messageOf } from '../api/client';
  import type { ArmyList, RosterDraft } from '../api/types';
  import ArmyChoice from '../tools/ArmyChoice.svelte';
  import WinRates from '../tools/WinRates.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';

  let { draft, armies }: { draft: RosterDraft; armies: ArmyList[] } = $props();
  let enemy = $state('anglo-saxons');
  let fault = $state('');

  const write = (format: 'csv' | 'toml') =>
    download(api.raw.post('/rosters/write', { body: { roster: draft, format } }), `${draft.army}.${format}`).then(
      () => (fault = ''),
      (error: unknown) => (fault = messageOf(error)),
    );
</script>

<div class="row">
  <Button kind="primary" icon={Swords} href="#/new/battle?roster">Take it into battle</Button>
  <Button onclick={() => print()}>Print</Button>
  <Button onclick={() => write('csv')}>Export CSV</Button>
  <Button onclick={() => write('toml')}>Export TOML</Button>
</div>
<Notice text={fault} />
<Panel title="Try it out">
  <ArmyChoice label="In a pitched battle, against as many points of" {armies} bind:value={enemy} />
  <WinRates
    batch={{ scenario: 'pitched-battle', armies: [draft.army, enemy], rosters: [draft, null] }}
    names={['Your force', armies.find(({ id }) => id === enemy)?.name ?? '']}
  />
</Panel>
