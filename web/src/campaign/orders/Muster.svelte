<!-- @component Raises an army, or adds men to one, with running totals. It opens filled in with a sensible army. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignTroops, SceneArmy, SceneHouse, SceneMuster } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import { TOWNS } from '../map/towns';
  import { figure, KINDS, listed, marks, NO_TROOPS, ordinal, troopsWords, withWords } from '../words';
  import DuesTable from './DuesTable.svelte';
  import Party from './Party.svelte';
  import TroopRow from './TroopRow.svelte';

  let { house, army, at }: { house: SceneHouse; army?: SceneArmy; at?: string } = $props();
  const desk = useDesk();

  const tens = (men: number) => Math.floor(men / 10) * 10;
  const PATTERNS: [name: string, troops: (free: SceneMuster) => CampaignTroops][] = [
    [
      'Field army',
      ({ knights, mercenaries }) => ({
        knights: Math.min(knights, 150),
        pikemen: Math.min(tens(mercenaries * 0.6), 500),
        missile: Math.min(tens(mercenaries * 0.4), 400),
        specialists: 0,
      }),
    ],
    [
      'Siege army',
      ({ knights, mercenaries, specialists }) => {
        const sappers = tens(Math.min(specialists, mercenaries, 100));
        return {
          knights: Math.min(knights, 50),
          pikemen: 0,
          missile: tens(Math.min(mercenaries - sappers, 800)),
          specialists: sappers,
        };
      },
    ],
    ['Escort', ({ knights }) => ({ ...NO_TROOPS, knights: Math.min(knights, 25) })],
    [
      'Every man',
      ({ knights, mercenaries, specialists }) => {
        const sappers = tens(Math.min(specialists, mercenaries / 10));
        const missile = tens((mercenaries - sappers) / 2);
        return { knights, pikemen: tens(mercenaries - sappers - missile), missile, specialists: sappers };
      },
    ],
  ];

  const atHome = $derived(house.family.filter((person) => person.whereabouts === 'home'));
  const commanders = $derived(atHome.filter((person) => person.may_command));
  const brides = $derived(atHome.filter((person) => person.sex === 'princess' && person.may_marry));
  const fiefs = $derived(desk.realm.fiefs(house.id).sort((a, b) => b.walls - a.walls));

  let place = $state(untrack(() => at ?? fiefs[0]?.id));
  let troops = $state(untrack(() => (army ? undefined : PATTERNS[0]?.[1](house.muster)) ?? { ...NO_TROOPS }));
  let people = $state(untrack(() => (army ? [] : commanders.slice(0, 1).map(({ id }) => id))));

  const order = $derived(
    `${army ? `reinforce ${army.id}` : `raise ${place}`} ${troopsWords(troops)}${withWords(people)}`,
  );
  const totals = desk.watch(() => ({ type: 'muster', army: army?.id ?? null, troops: { ...troops } }));
  const verdict = desk.weigh(() => order);
  const muster = $derived(totals.answer?.muster);
  const hired = $derived(troops.pikemen + troops.missile + troops.specialists);

  function follow(pattern: string, wanted: CampaignTroops) {
    troops = wanted;
    // An escort is for weddings, and with a princess it can answer either kind of offer.
    const [bride] = brides;
    if (pattern === 'Escort' && bride && !brides.some(({ id }) => people.includes(id))) people.push(bride.id);
  }

  function most(kind: keyof CampaignTroops): number {
    if (kind === 'knights') return house.muster.knights;
    const room = tens(house.muster.mercenaries - hired + troops[kind]);
    return kind === 'specialists' ? Math.min(room, house.muster.specialists) : room;
  }

  const kinds = $derived(
    Object.entries(TOWNS).flatMap(([kind, { name }]) => {
      const garrison = desk.realm.atlas.fortresses.find((fortress) => fortress.kind === kind)?.garrison;
      return garrison ? [{ name: name.toLowerCase(), garrison }] : [];
    }),
  );
</script>

<Dialog title={army ? `More men for the ${ordinal(army.id)} army` : 'Raise an army'} wide onclose={() => desk.close()}>
  <div class="columns">
    <div class="stack">
      <div class="row" role="group" aria-label="Usual armies">
        {#each PATTERNS as [name, pattern] (name)}
          {const wanted = $derived(pattern(house.muster))}
          <Button small pressed={troopsWords(wanted) === troopsWords(troops)} onclick={() => follow(name, wanted)}>
            {name}
          </Button>
        {/each}
      </div>
      {#each KINDS as kind (kind.id)}
        <TroopRow {kind} bind:value={troops[kind.id]} max={most(kind.id)} note="of {figure(most(kind.id))}" />
      {/each}
      {#if !army}
        <label class="field">
          <span class="soft small">Musters at</span>
          <select bind:value={place}>
            {#each fiefs as { id, name, area } (id)}<option value={id}>
                {name}{id === area ? '' : `, in ${desk.realm.area(area)?.name}`}
              </option>{/each}
          </select>
        </label>
      {/if}
      <Party legend="Commanders" people={commanders} bind:chosen={people} />
      <Party legend="Princesses, to be taken to a wedding" people={brides} bind:chosen={people} />
    </div>
    {#if muster}
      <div class="bill stack">
        <h3>The reckoning</h3>
        <dl>
          <dt>Men</dt>
          <dd>{figure(muster.men)}{muster.escort ? ', an escort' : ''}</dd>
          <dt>Siege strength</dt>
          <dd>{figure(muster.siege_strength)}</dd>
          <dt>Rate</dt>
          <dd>{marks(muster.rate)}</dd>
          <dt>Treasury afterwards</dt>
          <dd>{marks(muster.treasury_after)}</dd>
          <dt>Left to raise</dt>
          <dd>{figure(muster.left.knights)} knights, {figure(muster.left.mercenaries)} for hire</dd>
        </dl>
        <p class="soft small">
          Garrisons: {listed(kinds.map(({ name, garrison }) => `a ${name} ${figure(garrison)}`))}.
        </p>
        <h3>What it will owe</h3>
        <DuesTable dues={muster.dues} />
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <Notice text={verdict.refusal} />
    <Button kind="primary" icon={iconOf('raise')} why={verdict.refusal} onclick={() => desk.give(order)}>
      {army ? 'Add them' : 'Raise it'}{muster ? ` for ${marks(muster.cost)}` : ''}
    </Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    gap: 1.2rem;
    align-items: start;
  }
  .bill {
    padding: 0.8rem;
    background: var(--vellum);
    border: 1px solid var(--rule);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.6rem;
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 700;
    text-align: right;
  }
  @media (max-width: 720px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
