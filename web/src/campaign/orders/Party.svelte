<!-- @component Ticks for the people who go with an army. -->
<script lang="ts">
  import type { ScenePerson } from '../../api/types';
  import { isPhone } from '../../ui/phone';
  import Character from '../house/Character.svelte';

  let { legend, people, chosen = $bindable() }: { legend: string; people: ScenePerson[]; chosen: string[] } = $props();

  function toggle(id: string) {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  }
</script>

{#if people.length}
  <fieldset>
    <legend class="soft small">{legend}</legend>
    <div class="row">
      {#each people as { id, name, married, character, binds } (id)}
        <label class={['tick', { prince: character }]} data-person={id}>
          <input type="checkbox" checked={chosen.includes(id)} onchange={() => toggle(id)} />
          <span>
            {name}{#if married}<i class="soft">, married</i>{/if}
            {#if character}<Character {character} isExplained={!isPhone.current || chosen.includes(id)} />{/if}
            {#if binds}<i class="binds bad">The alliance with {binds} rests on his life.</i>{/if}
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
  .prince {
    width: 100%;
    padding-block: 0.15rem;
    line-height: 1.1;
  }
  .binds {
    display: block;
  }
  label:has(:checked) {
    border-color: var(--gules);
  }
</style>
