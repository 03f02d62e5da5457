<script lang="ts">
  import type { ArmyList, BattleRules, MeleeFacts, Rank } from '../api/types';
  import { keptDraft } from '../ui/draft.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { askOdds } from './asked.svelte';
  import Bars from './Bars.svelte';
  import Facts from './Facts.svelte';
  import FightSummary from './FightSummary.svelte';
  import Pair from './Pair.svelte';
  import { shares } from './share';
  import { canFormShieldwall, hasPikes, troopOf, unitOf, type Troop } from './troop';
  import TroopChoice from './TroopChoice.svelte';

  interface Props {
    armies: ArmyList[];
    rules: BattleRules | undefined;
    zeroHolds: boolean;
    isFull: boolean;
    isExact: boolean;
  }

  let { armies, rules, zeroHolds, isFull, isExact }: Props = $props();
  type Side = { troop: Troop; leader: Rank | null; facts: MeleeFacts };
  const draft = keptDraft('odds.fight', (): [Side, Side] => [
    { troop: troopOf(armies, 'normans', 'Norman Knights'), leader: 'noble', facts: { charged: true } },
    { troop: troopOf(armies, 'anglo-saxons', 'Housecarls'), leader: null, facts: {} },
  ]);
  const sides = $derived(draft.value);
  /** B12: a charge ends a shieldwall. */
  const mayStandInWall = ({ troop, facts }: Side) => canFormShieldwall(troop.profile, isFull) && !facts.charged;

  function meleeSide(side: Side) {
    const facts = { ...side.facts, shieldwall: !!side.facts.shieldwall && mayStandInWall(side) };
    return { units: [{ ...unitOf(side.troop), leader: side.leader, facts }] };
  }

  const odds = askOdds<'fight'>(() => ({
    type: 'fight',
    to_finish: true,
    sides: [meleeSide(sides[0]), meleeSide(sides[1])],
    morale_zero_holds: zeroHolds,
    full: isFull,
    rules,
  }));
  const names = $derived(odds.value?.sides.map((side) => side.units[0]?.name ?? '') ?? []);
  /** The first rounds, and the last, which is the outcome. */
  const rounds = $derived(
    [...(odds.value?.finish?.rounds.entries() ?? [])].filter(
      ([place], _, all) => place < 4 || place === all.length - 1,
    ),
  );
</script>

<Pair>
  {#each sides as side, place (place)}
    <TroopChoice bind:troop={side.troop} {armies} title={place ? 'Against' : 'This unit'}>
      <Facts bind:facts={side.facts} isCavalry={side.troop.profile.arm === 'cavalry'} />
      <div class="row">
        <select aria-label="Leader" bind:value={side.leader}>
          <option value={null}>No leader</option>
          <option value="noble">With a Noble</option>
          <option value="general">With a General</option>
        </select>
        {#if isFull && side.troop.profile.arm === 'foot'}
          <label class="tick"><input type="checkbox" bind:checked={side.troop.profile.pikes} />Has pikes</label>
        {/if}
        {#if mayStandInWall(side)}
          <label class="tick">
            <input type="checkbox" bind:checked={side.facts.shieldwall} />
            {hasPikes(side.troop.profile, isFull) ? 'Braced' : 'In shieldwall'}
          </label>
        {/if}
        {#if isFull}
          <label class="tick"><input type="checkbox" bind:checked={side.facts.backed} />A steady friend is near</label>
        {/if}
      </div>
    </TroopChoice>
  {/each}
</Pair>
<Notice text={odds.fault} />
{#if odds.value}
  {const { rerolls, best_split: best } = $derived(odds.value)}
  <Pair>
    <Panel title="One round">
      <FightSummary odds={odds.value} {names} />
      {#if rerolls}<p>The best split is <b>{best.attack} for attack and {best.armour} for armour</b>.</p>{/if}
    </Panel>
    <Panel title="To the finish">
      <table class="ruled">
        <thead>
          <tr>
            <th>By round</th>
            {#each names as name, place (place)}<th class="figure">{name} have won</th>{/each}
            <th class="figure">No winner</th>
            <th class="figure">It goes on</th>
          </tr>
        </thead>
        <tbody>
          {#each rounds as [place, round] (place)}
            <tr>
              <th scope="row">{place + 1}</th>
              {#each shares([...round.has_won, round.no_winner, round.goes_on].map(({ value }) => value)) as chance, column (column)}
                <td class="figure">{chance}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Panel>
    {#each odds.value.sides as side, place (place)}
      <Bars title="Wounds by the {names[place]}" spread={side.wounds_dealt} {isExact} />
    {/each}
  </Pair>
{/if}
