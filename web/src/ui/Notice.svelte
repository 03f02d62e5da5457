<!-- A fault or a refusal, in the server's own words. A fault in a file keeps its lines. -->
<script lang="ts">
  let { text }: { text: string | null | undefined } = $props();
</script>

{#if text}<p role="alert">{text}</p>{/if}

<style>
  p {
    padding: 0.45rem 0.7rem;
    color: #6d1512;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    background: #fbe9dc;
    border: 1px solid var(--gules);
    border-left-width: 5px;
    border-radius: var(--radius);
  }
</style>
