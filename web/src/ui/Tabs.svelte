<!-- A row of tabs. The caller draws the chosen page. -->
<script lang="ts">
  import type { Icon } from './icon';

  interface Props {
    tabs: { id: string; name: string; icon?: Icon }[];
    chosen: string;
    label: string;
    onchoose?: (id: string) => void;
  }

  let { tabs, chosen = $bindable(), label, onchoose }: Props = $props();

  function choose(id: string) {
    chosen = id;
    onchoose?.(id);
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }, place: number) {
    const by = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = event.currentTarget.parentElement?.children[(place + by) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab, place (tab.id)}
    <button
      type="button"
      role="tab"
      aria-selected={tab.id === chosen}
      tabindex={tab.id === chosen ? 0 : -1}
      onclick={() => choose(tab.id)}
      onkeydown={(event) => step(event, place)}
    >
      {#if tab.icon}<tab.icon />{/if}{tab.name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    overflow-x: auto;
    scrollbar-width: thin;
    background: var(--parchment-deep);
    box-shadow: inset 0 -1px 0 var(--rule);
  }
  button {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: 2.4rem;
    padding: 0.3rem 0.2rem 0.1rem;
    font-size: var(--small);
    font-weight: 700;
    color: var(--ink-soft);
    cursor: pointer;
    background: none;
    border: 0;
    border-bottom: 3px solid transparent;
    outline-offset: -3px;
  }
  button:hover {
    color: var(--ink);
  }
  [aria-selected='true'] {
    color: var(--gules);
    background: var(--parchment);
    border-bottom-color: var(--gules);
  }
  @media (max-width: 800px) {
    button > :global(svg) {
      display: none;
    }
  }
</style>
