<!-- @component C42: all that can go into a bargain with one house. -->
<script lang="ts">
  import type { TermSide } from '../../api/types';
  import Cited from '../../rules/Cited.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Glyph from '../Glyph.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { figure, reason } from '../words';
  import type { Draft } from './draft.svelte';
  import Feeling from './Feeling.svelte';
  import Sides, { SIDES } from './Sides.svelte';
  import TermTicks from './TermTicks.svelte';

  let { draft }: { draft: Draft } = $props();
  const campaign = useCampaign();
  const { menu } = $derived(draft);
  const regard = $derived(campaign.realm.regard(draft.house, campaign.realm.own?.id));
  /** A term that is ticked stays in sight, so that it can be unticked. */
  const barred = $derived(menu?.terms.filter((term) => term.refusal && !draft.has(term)) ?? []);
  const open = $derived(menu?.terms.filter((term) => !barred.includes(term)) ?? []);
  /** The term that is most often looked for is never missing without a word. */
  const noTruce = $derived(barred.find(({ kind }) => kind === 'truce')?.refusal);
  const folded = $derived(barred.filter(({ kind }) => kind !== 'truce'));
  const hasMatch = $derived(menu?.terms.some(({ kind }) => kind === 'match'));
  const shown = $derived<TermSide[]>(
    open.some(({ by }) => by === 'both') ? ['both', 'given', 'asked'] : ['given', 'asked'],
  );
</script>

<div class="terms stack" aria-busy={!menu && !draft.refusal}>
  {#if regard}<p class="standing small">Their regard for you: <Feeling {regard} /></p>{/if}
  {#if noTruce}<p class="standing soft small"><b>A truce cannot be agreed.</b> <Cited text={reason(noTruce)} /></p>{/if}
  {#if menu}
    <Sides other={draft.house} {shown}>
      {#snippet side(by)}
        {#if by !== 'both'}
          {const most = $derived(by === 'given' ? menu.most_given : menu.most_asked)}
          <div class="row sum">
            <Glyph of="give" />
            <Stepper
              label={by === 'given' ? 'Marks that you give' : 'Marks that you get'}
              value={draft.marks(by)}
              step={1000}
              max={most}
              onchange={(marks) => draft.setMarks(by, marks)}
            />
            <span class="soft small">of {figure(most)} marks</span>
          </div>
        {/if}
        <TermTicks {draft} terms={open.filter((term) => term.by === by)} />
      {/snippet}
    </Sides>
    {#if folded.length || !hasMatch}
      <details>
        <summary class="soft small">What cannot be agreed, and why</summary>
        {#each folded as { key, by, label, refusal } (key)}
          <p class="small"><b>{SIDES[by]}: {label}.</b> <Cited text={refusal ? reason(refusal) : ''} /></p>
        {/each}
        {#if !hasMatch}
          <p class="small"><b>A match.</b> Bring an army with an unmarried prince or princess to their lands.</p>
        {/if}
      </details>
    {/if}
  {/if}
</div>

<style>
  /* The sheet keeps its size while the engine is asked, and on a phone its top stays put as the reckoning grows. */
  .terms {
    flex: none;
    min-height: 17rem;
  }
  .standing {
    line-height: 1.2;
    text-align: center;
  }
  .sum {
    flex-wrap: nowrap;
    padding: 0.15rem 0.4rem;
    line-height: 1;
  }
  .sum > :global(svg) {
    flex: none;
    color: var(--gilt-deep);
  }
  summary {
    padding: 0.2rem 0;
    cursor: pointer;
  }
  @media (max-width: 720px) {
    .terms {
      min-height: calc(100dvh - 12rem);
    }
  }
</style>
