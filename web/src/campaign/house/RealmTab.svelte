<!-- @component C24 and C31: the open opportunities, the electors and the throne. -->
<script lang="ts">
  import Panel from '../../ui/Panel.svelte';
  import { capital } from '../../ui/words';
  import { useCampaign } from '../state/campaign.svelte';
  import Glyph from '../Glyph.svelte';
  import HouseName from '../HouseName.svelte';
  import { iconOf } from '../icons';
  import PlaceLink from '../PlaceLink.svelte';
  import { marks } from '../words';

  const campaign = useCampaign();
  const { opportunities, electors, throne, next_vote } = $derived(campaign.realm.scene);
  const coronation = $derived(campaign.realm.atlas.fortresses.find((fortress) => fortress.coronation));
</script>

<Panel title="Opportunities" icon={iconOf('seal')}>
  {#each opportunities as { id, kind, fortress, terms, lapses } (id)}
    <article class={kind}>
      <span class="seal"><Glyph of={kind} /></span>
      <div>
        <PlaceLink place={{ kind: 'opportunity', id }} />
        <p class="soft small">
          <i>{capital(kind)} at {campaign.realm.fortress(fortress)?.name}{lapses ? ', until December' : ''}</i>
        </p>
        <p class="small">{terms}</p>
      </div>
    </article>
  {:else}
    <p class="soft">None lies open.</p>
  {/each}
</Panel>

{#if electors.length}
  <Panel title="The electors" icon={iconOf('elector')}>
    <p>
      {#if throne}
        <b>{campaign.realm.person(throne.person)?.name}</b> of the <HouseName house={throne.house} />
        {#if throne.crowned}is king.{:else if coronation}
          is elected, and has yet to be crowned at <PlaceLink place={{ kind: 'fortress', id: coronation.id }} />.
        {/if}
      {:else}The throne is empty.{/if}
      {next_vote}
    </p>
    <table class="ruled small">
      <thead><tr><th scope="col">Elector</th><th scope="col">Votes for</th></tr></thead>
      <tbody>
        {#each electors as { id, name, seat, votes_for } (id)}
          {const gift = $derived(campaign.realm.own?.gifts.find(({ elector }) => elector === id))}
          <tr>
            <td><PlaceLink place={{ kind: 'fortress', id: seat }} name={capital(name)} /></td>
            <td>
              {#if votes_for}<HouseName house={votes_for} size={14} />{:else}<i class="soft">the largest gift</i>{/if}
              {#if gift}<br />Yours: {marks(gift.marks)}{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

<style>
  article {
    --wax: var(--gules);
    display: flex;
    gap: 0.55rem;
    padding: 0.45rem 0.55rem;
    line-height: 1.15;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    box-shadow: var(--lift);
  }
  .post {
    --wax: var(--purpure);
  }
  .feud {
    --wax: #3b3734;
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    color: #fff3d6;
    background: var(--wax);
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px rgb(0 0 0 / 30%);
  }
</style>
