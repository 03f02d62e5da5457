<!-- @component C40: a dot for each month that a task's number must be kept, filled for those that it has been. -->
<script lang="ts">
  let { kept, months }: { kept: number; months: number } = $props();
</script>

<span role="img" aria-label="Kept for {Math.min(kept, months)} of {months} months">
  {#each { length: months }, month (month)}<i class={{ kept: month < kept }}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 2px;
  }
  i {
    width: 0.6rem;
    height: 0.6rem;
    background: var(--vellum);
    border: 1px solid var(--ink-soft);
    border-radius: 50%;
  }
  .kept {
    background: var(--gules);
  }
</style>
