<script lang="ts">
  import Quill from '~icons/game-icons/quill-ink';
  import type { UmpireUnit } from '../api/types';
  import { troopIcon } from '../battle/troops';
  import { hasPikes } from '../tools/troop';
  import WoundBoxes from '../tools/WoundBoxes.svelte';
  import Button from '../ui/Button.svelte';
  import { capital, counted } from '../ui/words';

  interface Props {
    unit: UmpireUnit;
    leader?: string;
    isFull?: boolean;
    isPicked: boolean;
    onpick: () => void;
    onamend: () => void;
    onarrive: () => void;
  }

  let { unit, leader, isFull, isPicked, onpick, onamend, onarrive }: Props = $props();
  const Glyph = $derived(troopIcon(unit.profile));
  const state = $derived(
    [
      counted(unit.bases, 'base'),
      unit.wounds && 'a spare wound',
      unit.fleeing && 'fleeing',
      unit.shieldwall && (hasPikes(unit.profile, isFull) ? 'braced' : 'in shieldwall'),
      unit.reserve && `in reserve until round ${unit.reserve}`,
      leader && `with ${leader}`,
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div class="unit">
  <button aria-pressed={isPicked} disabled={!unit.bases || !!unit.reserve} onclick={onpick}>
    <Glyph />
    <span class="words">
      <b>{capital(unit.name)}</b>
      <span class={['small', unit.fleeing ? 'bad' : 'soft']}>
        {unit.bases ? state : unit.escaped ? 'Escaped' : 'Lost'}
      </span>
      <WoundBoxes
        bases={unit.starting_bases}
        wounds={(unit.starting_bases - (unit.escaped ?? unit.bases)) * 2 + unit.wounds}
      />
    </span>
    <span class="small soft discipline">Discipline<b>{unit.profile.discipline.toUpperCase()}</b></span>
  </button>
  {#if unit.reserve}<Button small aria-label="The {unit.name} have arrived" onclick={onarrive}>Arrived</Button>{/if}
  <Button kind="quiet" icon={Quill} label="Change the {unit.name}" onclick={onamend} />
</div>

<style>
  .unit {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
  button {
    display: flex;
    flex: 1;
    gap: 0.6rem;
    align-items: center;
    min-width: 0;
    padding: 0.35rem 0.6rem 0.5rem;
    text-align: left;
    cursor: pointer;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  button > :global(svg) {
    flex: none;
    font-size: 1.4rem;
  }
  [aria-pressed='true'] {
    background: color-mix(in srgb, var(--lit) 55%, var(--vellum));
    border-color: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }
  :disabled {
    cursor: default;
    background: none;
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .discipline {
    display: grid;
    text-align: center;
  }
</style>
