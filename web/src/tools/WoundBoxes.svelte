<!-- B18: two boxes a base, crossed off from the right. -->
<script lang="ts">
  let { bases, wounds = 0 }: { bases: number; wounds?: number } = $props();
</script>

<span class="boxes" aria-hidden="true">
  {#each { length: bases }, base (base)}
    <span>
      {#each [0, 1] as half (half)}<i class={{ struck: base * 2 + half >= bases * 2 - wounds }}></i>{/each}
    </span>
  {/each}
</span>

<style>
  .boxes {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  .boxes span {
    display: flex;
    border: 1.5px solid var(--ink);
  }
  i {
    width: 0.7rem;
    height: 0.7rem;
    background: var(--vellum);
  }
  i + i {
    border-left: 1px dotted var(--ink-soft);
  }
  .struck {
    background: repeating-linear-gradient(135deg, var(--gules) 0 3px, var(--vellum) 3px 4px);
  }
</style>
