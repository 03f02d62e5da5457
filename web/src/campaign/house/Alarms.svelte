<!-- @component C40: the houses that would win if they kept what they have, and it were their task. -->
<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import PlaceLink from '../PlaceLink.svelte';
  import { useCampaign } from '../state/campaign.svelte';

  const campaign = useCampaign();
  const { realm } = $derived(campaign);
  const { alarms, full, houses, tasks, throne, viewer } = $derived(realm.scene);
  const coronation = $derived(realm.atlas.fortresses.find((fortress) => fortress.coronation));
  const mayWin = $derived(full && !campaign.game.reply.result && tasks.some(({ kind }) => kind === 'crown'));
  const elect = $derived(mayWin && throne && !throne.crowned ? throne : undefined);
  /** The seats of the rivals whose count is running. */
  const seats = $derived(
    houses.flatMap(({ id, seat, progress, held }) => {
      const isCounting = tasks.some(
        ({ kind, needs, months }, task) =>
          months && kind !== realm.own?.task && (progress[task] ?? 0) >= needs && (held[task] ?? 0) < months,
      );
      const holding = realm.holding(seat ?? '');
      return isCounting && id !== viewer && holding?.holder === id && !holding.besieger ? holding.id : [];
    }),
  );
</script>

{#if alarms.length || elect}
  <section class="small" aria-label="The game may soon be won">
    <details open>
      <summary><Glyph of="alarm" /> The game may soon be won</summary>
      {#each alarms as alarm (alarm)}<p>{alarm}</p>{/each}
      {#if elect && coronation}
        <p>
          {realm.person(elect.person)?.name} of the {realm.house(elect.house)?.name} is elected, and has yet to be crowned
          at <PlaceLink place={{ kind: 'fortress', id: coronation.id }} />.
        </p>
      {/if}
      {#each seats as id (id)}
        <p>
          A siege of <PlaceLink place={{ kind: 'fortress', id }} /> would stop the {realm.seatedAt(id)?.name}’ count.
        </p>
      {/each}
    </details>
  </section>
{/if}

<style>
  section {
    padding: 0.35rem 0.55rem;
    line-height: 1.15;
    background: #f4d5a4;
    border: 1px solid #8f3512;
    border-radius: var(--radius);
  }
  p {
    margin-top: 0.2rem;
  }
  summary {
    font-weight: 700;
    cursor: pointer;
    color: #7d1a17;
  }
</style>
