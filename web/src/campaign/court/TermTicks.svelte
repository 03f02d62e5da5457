<!-- @component The terms of one side of a bargain. It has one of each kind at most, and a long list is folded. -->
<script lang="ts">
  import type { DraftTerm } from '../../api/types';
  import { isPhone } from '../../ui/phone';
  import Glyph from '../Glyph.svelte';
  import type { Draft } from './draft.svelte';

  let { draft, terms }: { draft: Draft; terms: DraftTerm[] } = $props();
  const mostTicks = $derived(isPhone.current ? 2 : 3);
  const kinds = $derived([...new Set(terms.map(({ kind }) => kind))]);
</script>

{#each kinds as kind (kind)}
  {const among = $derived(terms.filter((term) => term.kind === kind))}
  {#if among.length > mostTicks}
    {const chosen = $derived(among.find((term) => draft.has(term)))}
    <label class={['tick', { chosen }]}>
      <Glyph of={kind} />
      <select
        aria-label="Which {kind}"
        value={chosen?.key ?? ''}
        onchange={(event) => draft.choose(among, event.currentTarget.value)}
      >
        <option value="">No {kind === 'help' ? 'help in war' : kind}</option>
        {#each among as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
    </label>
  {:else}
    {#each among as term (term.key)}
      <label class={['tick', { chosen: draft.has(term) }]} data-term={kind}>
        <input
          type="checkbox"
          checked={draft.has(term)}
          onchange={(event) => draft.choose(among, event.currentTarget.checked ? term.key : undefined)}
        />
        <span>{term.label}</span>
        <Glyph of={kind} />
      </label>
    {/each}
  {/if}
{/each}

<style>
  label {
    min-height: 2.1rem;
    padding: 0.1rem 0.4rem;
    line-height: 1.1;
    cursor: pointer;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .chosen {
    background: color-mix(in srgb, var(--lit) 40%, transparent);
    border-color: var(--gilt-deep);
  }
  span,
  select {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  select {
    min-height: 1.9rem;
    padding-block: 0;
  }
  label > :global(svg) {
    flex: none;
    color: var(--ink-soft);
  }
</style>
