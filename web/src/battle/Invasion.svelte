<!-- An invasion: the battle on the table, and between two battles the last one's result and then the next one's story. -->
<script lang="ts">
  import Ship from '~icons/game-icons/drakkar';
  import { keep, recall } from '../api/kept';
  import type { InvasionEvent, InvasionScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Panel from '../ui/Panel.svelte';
  import Battle from './Battle.svelte';
  import InvasionTree from './InvasionTree.svelte';
  import Survivors from './Survivors.svelte';

  let { game }: { game: LiveGame<InvasionScene> } = $props();
  const { invasion, sides, result } = $derived(game.view);
  const battleAt = (place: number) => invasion.battles.find(({ id }) => id === invasion.path.at(place));
  const current = $derived(battleAt(-1));
  const last = $derived(battleAt(-2));
  const ended = $derived(game.log.findLast(({ type }) => type === 'battle-ended'));
  const count = $derived(game.log.findLast(({ type }) => type === 'survivors-counted'));
  const counted = $derived((count as Extract<InvasionEvent, { type: 'survivors-counted' }> | undefined)?.hosts.bases);
  /** The battles whose result, and whose story, the player has seen. */
  let reviewed = $state<string>();
  let introduced = $derived(recall(`invasion.${game.id}`, ''));

  function begin() {
    keep(`invasion.${game.id}`, (introduced = current?.id ?? ''));
  }
</script>

{#snippet war()}
  <Panel title={invasion.name}>
    <InvasionTree {game} />
    <p>{current?.about}</p>
  </Panel>
  {#each invasion.hosts as host (host.side)}
    <Survivors {game} {host} heading={result ? 'Bases left' : 'Bases before this battle'} />
  {/each}
{/snippet}

<Battle {game} tabs={[{ id: 'invasion', name: 'Invasion', icon: Ship, content: war }]} />

{#if current && current.id !== introduced && game.isPresent && !result}
  {#if last && last.id !== reviewed}
    <Dialog wide title="After {last.name}" onclose={() => (reviewed = last.id)}>
      <p><b>{ended?.text ?? `It went to the ${sides.find(({ id }) => id === last.winner)?.name}.`}</b></p>
      {#if count}<p>{count.text}</p>{/if}
      <div class="hosts">
        {#each invasion.hosts as host (host.side)}<Survivors {game} {host} heading="Bases left" {counted} />{/each}
      </div>
      {#snippet actions()}
        <Button kind="primary" onclick={() => (reviewed = last.id)}>On to the next battle</Button>
      {/snippet}
    </Dialog>
  {:else}
    <Dialog title="Battle {invasion.path.length}: {current.name}" onclose={begin}>
      <p>{current.about}</p>
      <InvasionTree {game} />
      {#snippet actions()}<Button kind="primary" onclick={begin}>To the field</Button>{/snippet}
    </Dialog>
  {/if}
{/if}

<style>
  .hosts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.8rem 1.5rem;
    align-items: start;
  }
</style>
