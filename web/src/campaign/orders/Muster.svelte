<!-- @component Raises an army, or adds men to one, with running totals. It opens filled in with a sensible army. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignTroops, SceneArmy, SceneHouse, SceneMuster } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { formDraft } from '../state/draft';
  import { watch, weigh } from '../state/queries.svelte';
  import Coverage from '../map/Coverage.svelte';
  import { TOWNS } from '../map/towns';
  import { figure, KINDS, marks, NO_TROOPS } from '../words';
  import DuesByMonth from './DuesByMonth.svelte';
  import Foretold from './Foretold.svelte';
  import { lines } from './lines';
  import OrderButton from './OrderButton.svelte';
  import Party from './Party.svelte';
  import TroopRow from './TroopRow.svelte';

  interface Props {
    house: SceneHouse;
    army?: SceneArmy;
    at?: string;
    isReserve?: boolean;
  }
  let { house, army, at, isReserve = false }: Props = $props();
  const campaign = useCampaign();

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
  const FOR_BATTLE = ['Field army', 'Every man'];

  const atHome = $derived(house.family.filter((person) => person.whereabouts === 'home'));
  const commanders = $derived(
    atHome
      .filter((person) => person.may_command)
      .sort((a, b) => (b.character?.command ?? 0) - (a.character?.command ?? 0)),
  );
  const brides = $derived(atHome.filter((person) => person.sex === 'princess' && person.may_marry));
  const fiefs = $derived(campaign.realm.fiefs(house.id).sort((a, b) => b.walls - a.walls));

  const fresh = () => ({
    place: fiefs[0]?.id ?? '',
    troops: (army ? undefined : PATTERNS[0]?.[1](house.muster)) ?? { ...NO_TROOPS },
    people: army ? [] : commanders.slice(0, 1).map(({ id }) => id),
  });
  const draft = untrack(() =>
    formDraft(`muster.${army?.id ?? (isReserve ? 'reserve' : 'new')}`, fresh, JSON.stringify(house.muster)),
  );
  untrack(() => at && (draft.value.place = at));
  const { place, troops, people } = $derived(draft.value);

  // Somebody may have left home since the draft was made.
  const going = $derived(people.filter((id) => atHome.some((person) => person.id === id)));
  const order = $derived(
    army ? lines.reinforce(army.id, troops, going) : lines[isReserve ? 'reserve' : 'raise'](place, troops, going),
  );
  const totals = watch(() => ({ type: 'muster', army: army?.id ?? null, troops: { ...troops }, reserve: isReserve }));
  const verdict = weigh(() => order);
  const muster = $derived(totals.answer?.muster);
  const hired = $derived(troops.pikemen + troops.missile + troops.specialists);

  function follow(pattern: string, wanted: CampaignTroops) {
    draft.value.troops = wanted;
    // Good commanders are wasted on an escort.
    const [best, worst] = [commanders[0], commanders.at(-1)];
    const [usual, fitter] = pattern === 'Escort' ? [best, worst] : [worst, best];
    if (!army && usual?.character && fitter && commanders.every((it) => people.includes(it.id) === (it === usual)))
      people.splice(people.indexOf(usual.id), 1, fitter.id);
    // An escort is for weddings, and with a princess it can answer either kind of offer.
    const [bride] = brides;
    if (pattern === 'Escort' && bride && !brides.some(({ id }) => people.includes(id))) people.push(bride.id);
  }

  function most(kind: keyof CampaignTroops): number {
    if (kind === 'knights') return house.muster.knights;
    const room = tens(house.muster.mercenaries - hired + troops[kind]);
    return kind === 'specialists' ? Math.min(room, house.muster.specialists) : room;
  }
</script>

<Dialog
  title={army ? `More men for the ${army.ordinal} army` : isReserve ? 'Keep a reserve' : 'Raise an army'}
  wide
  onclose={() => campaign.selection.close()}
>
  <div class="columns">
    <div class="stack">
      <div class="row" role="group" aria-label="Usual armies">
        {#each PATTERNS.filter(([name]) => !isReserve || FOR_BATTLE.includes(name)) as [name, pattern] (name)}
          {const wanted = $derived(pattern(house.muster))}
          <Button
            small
            data-pattern={name}
            pressed={KINDS.every(({ id }) => wanted[id] === troops[id])}
            onclick={() => follow(name, wanted)}
          >
            {name}
          </Button>
        {/each}
      </div>
      {#each KINDS as kind (kind.id)}
        <TroopRow
          {kind}
          bind:value={draft.value.troops[kind.id]}
          max={most(kind.id)}
          note="of {figure(most(kind.id))}"
        />
      {/each}
      {#if !army}
        <label class="field">
          <span class="soft small">Musters at</span>
          <select bind:value={draft.value.place}>
            {#each fiefs as { id, name, area } (id)}<option value={id}>
                {name}{id === area ? '' : `, in ${campaign.realm.area(area)?.name}`}
              </option>{/each}
          </select>
        </label>
      {/if}
      {#if isReserve}<Coverage house={house.id} at={place} covers={verdict.choice?.covers ?? []} />{/if}
      <Party legend="Commanders" people={commanders} bind:chosen={draft.value.people} />
      {#if !isReserve}<Party
          legend="Princesses, to be taken to a wedding"
          people={brides}
          bind:chosen={draft.value.people}
        />{/if}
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
        {#if !isReserve}
          <p class="soft small">The strength that a siege needs:</p>
          <ul class="plain sieges small">
            {#each muster.siege_needs as { kind, strength } (kind)}
              {const isEnough = $derived(muster.siege_strength >= strength)}
              <li class={isEnough ? 'good' : 'soft'}>
                {TOWNS[kind].name}<b>{isEnough ? '✓' : '✕'} {figure(strength)}</b>
              </li>
            {/each}
          </ul>
        {/if}
        <Foretold choice={verdict.choice} />
        <h3>What it will owe</h3>
        <DuesByMonth dues={muster.dues} />
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <Notice text={verdict.refusal} />
    <OrderButton
      kind="primary"
      choice={verdict.choice}
      isFresh={verdict.isFresh}
      why={verdict.refusal}
      ongiven={draft.discard}
    >
      {army ? 'Add them' : 'Raise it'}{verdict.choice ? ` for ${marks(verdict.choice.cost)}` : ''}
    </OrderButton>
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
  .sieges {
    display: flex;
    justify-content: space-between;
    margin-top: -0.5rem;
    font-size: 0.8rem;
    line-height: 1.15;
    text-align: center;
  }
  .sieges b {
    display: block;
    white-space: nowrap;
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
