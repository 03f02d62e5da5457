<!-- An invasion: the battle on the table, and the tree of battles, which opens by itself before each. -->
<script lang="ts">
  import Ship from '~icons/game-icons/drakkar';
  import { keep, recall } from '../api/kept';
  import type { InvasionScene } from '../api/types';
  import type { LiveGame } from '../game/live.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Panel from '../ui/Panel.svelte';
  import Shield from '../ui/Shield.svelte';
  import { capital } from '../ui/words';
  import Battle from './Battle.svelte';
  import InvasionTree from './InvasionTree.svelte';

  let { game }: { game: LiveGame<InvasionScene> } = $props();
  const { invasion, sides, result } = $derived(game.view);
  const current = $derived(invasion.battles.find(({ id }) => id === invasion.path.at(-1)));
  const lastVerdict = $derived(game.log.findLast((entry) => entry.type === 'battle-ended')?.text);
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
    <Panel title="The host of the {sides.find(({ id }) => id === host.side)?.name}">
      {#snippet aside()}<Shield arms={game.armsOf(host.side)} />{/snippet}
      <table class="ruled small">
        <thead><tr><th>Unit</th><th class="figure">Bases {result ? 'left' : 'before this battle'}</th></tr></thead>
        <tbody>
          {#each host.units as unit (unit.id)}
            <tr><td>{capital(unit.name)}</td><td class="figure">{unit.bases} of {unit.starting_bases}</td></tr>
          {/each}
        </tbody>
      </table>
      {#if host.leaders_lost.length}<p class="small">Leaders lost: {host.leaders_lost.join(', ')}.</p>{/if}
    </Panel>
  {/each}
{/snippet}

<Battle {game} tabs={[{ id: 'invasion', name: 'Invasion', icon: Ship, content: war }]} />

{#if current && current.id !== introduced && game.isPresent && !result}
  <Dialog title={current.name} onclose={begin}>
    {#if lastVerdict}<p><b>{lastVerdict}</b></p>{/if}
    <p>{current.about}</p>
    <InvasionTree {game} />
    {#snippet actions()}<Button kind="primary" onclick={begin}>To the field</Button>{/snippet}
  </Dialog>
{/if}
