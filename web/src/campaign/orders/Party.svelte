<!-- @component Ticks for the people who go with an army. -->
<script lang="ts">
  import type { ScenePerson } from '../../api/types';

  let { legend, people, chosen = $bindable() }: { legend: string; people: ScenePerson[]; chosen: string[] } = $props();

  function toggle(id: string) {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  }
</script>

{#if people.length}
  <fieldset>
    <legend class="soft small">{legend}</legend>
    <div class="row">
      {#each people as { id, name, married } (id)}
        <label class="tick">
          <input type="checkbox" checked={chosen.includes(id)} onchange={() => toggle(id)} />
          <span>
            {name}{#if married}<i class="soft">, married</i>{/if}
          </span>
        </label>
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  .row {
    gap: 0.25rem;
  }
  label {
    gap: 0.35rem;
    padding: 0 0.5rem 0 0.35rem;
    font-size: var(--small);
    cursor: pointer;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  label:has(:checked) {
    border-color: var(--gules);
  }
</style>
