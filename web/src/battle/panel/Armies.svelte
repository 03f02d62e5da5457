<!-- Both armies unit by unit, their aims, the ground, and the standing orders. -->
<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import Helm from '~icons/game-icons/visored-helm';
  import Cited from '../../rules/Cited.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Shield from '../../ui/Shield.svelte';
  import { capital, spelt } from '../../ui/words';
  import type { Command } from '../command/command.svelte';
  import { stateWords, troopIcon } from '../troops';

  let { command, onshow }: { command: Command; onshow: (id: string) => void } = $props();
  const { game, scene } = $derived(command);
  const ours = $derived(
    game.reply.held.length && !scene.result ? scene.sides.find(({ id }) => id === game.reply.side) : undefined,
  );
  const STANDING = {
    none: 'Always ask me',
    'enemy-turn': 'Take the best in the enemy’s turn',
    all: 'Always take the best',
  };
  const EXITS: Record<string, string> = { 'fled-table': 'Fled the field' };
  const kinds = $derived([...Map.groupBy(scene.ground, ({ kind }) => kind)]);
</script>

{#if ours}
  <Panel title="Standing orders">
    <div role="radiogroup" aria-label="Splits and re-rolls">
      <p class="small soft">For splitting re-rolls and picking dice:</p>
      {#key game.isSending}
        {#each Object.entries(STANDING) as [word, words] (word)}
          <label class="tick">
            <input
              type="radio"
              name="standing"
              checked={ours.standing === word}
              onchange={() => game.send(`standing ${word}`)}
            />{words}
          </label>
        {/each}
      {/key}
    </div>
  </Panel>
{/if}
{#each scene.sides as side (side.id)}
  <Panel title={side.name}>
    {#snippet aside()}<Shield arms={game.armsOf(side.id)} />{/snippet}
    <p class="small"><Cited text={side.aim} /></p>
    <ul class="plain">
      {#each scene.leaders.filter((it) => it.side === side.id) as leader (leader.id)}
        <li>
          <button disabled={!leader.at} onclick={() => onshow(leader.id)}>
            {#if leader.rank === 'general'}<Crown />{:else}<Helm />{/if}
            <span>{capital(leader.name)}</span>
            <i>
              {leader.gone ? (EXITS[leader.gone] ?? spelt(leader.gone)) : capital(leader.rank)}{leader.at || leader.gone
                ? ''
                : ', in reserve'}
            </i>
          </button>
        </li>
      {/each}
      {#each scene.units.filter((it) => it.side === side.id) as unit (unit.id)}
        {const Troop = $derived(troopIcon(unit.profile))}
        <li>
          <button onclick={() => onshow(unit.id)}>
            <Troop />
            <span>{capital(unit.name)}</span>
            <i>{stateWords(unit)[0] ?? ''}</i>
            <b class="figure">{unit.bases}/{unit.starting_bases}</b>
          </button>
        </li>
      {/each}
      {#each scene.reserves?.filter((it) => it.side === side.id) ?? [] as { round, units }, place (place)}
        {#each units as unit (unit.id)}
          {const Troop = $derived(troopIcon(unit.profile))}
          <li>
            <button disabled>
              <Troop />
              <span>{capital(unit.name)}</span>
              <i>comes in round {round}</i>
              <b class="figure">{unit.bases}</b>
            </button>
          </li>
        {/each}
      {/each}
      {#each scene.gone.filter((it) => it.side === side.id) as unit (unit.id)}
        <li class="gone"><s>{capital(unit.name)}</s><i>{EXITS[unit.how] ?? spelt(unit.how)}</i></li>
      {/each}
    </ul>
  </Panel>
{/each}
{#if kinds.length}
  <Panel title="The ground">
    {#each kinds as [kind, [piece]] (kind)}<p class="small">
        <b>{capital(kind)}:</b>
        <Cited text={piece?.effect ?? ''} />
      </p>{/each}
  </Panel>
{/if}

<style>
  button,
  .gone {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    min-height: 1.7rem;
    padding: 0 0.2rem;
    line-height: 1;
    text-align: left;
    background: none;
    border: 0;
    border-bottom: 1px solid rgb(185 162 117 / 45%);
  }
  button:enabled:hover {
    cursor: pointer;
    background: var(--vellum);
  }
  button > :global(svg) {
    flex: none;
  }
  span,
  s {
    flex: 1;
  }
  i,
  s {
    color: var(--ink-soft);
  }
  i {
    font-size: 0.85rem;
  }
</style>
