<!-- @component A field battle that is fought move by move, on the battle table. -->
<script lang="ts">
  import BattlePlay from '../../battle/BattlePlay.svelte';
  import type { BattleAnswer, BattleEvent, BattleQuery, BattleScene, LogEntry, SceneEngagement } from '../../api/types';
  import { useCampaign } from '../state/campaign.svelte';
  import { iconOf } from '../icons';
  import AtStake from './AtStake.svelte';

  let { battle, engagement }: { battle: BattleScene; engagement: SceneEngagement } = $props();
  const { game } = useCampaign();

  const consult = async (query: BattleQuery) =>
    (await game.ask<{ answer: BattleAnswer }>({ type: 'battle', query })).answer;
  /** The two games' events have no name in common, so the table passes over those that are not its own. */
  const eventOf = (entry: LogEntry) => entry as LogEntry & BattleEvent;
</script>

{#snippet stakes()}<AtStake {engagement} />{/snippet}

<BattlePlay
  {game}
  scene={battle}
  {consult}
  sceneOf={(view) => view.battle}
  {eventOf}
  tabs={[{ id: 'campaign', name: 'Campaign', icon: iconOf('crown'), content: stakes }]}
/>
