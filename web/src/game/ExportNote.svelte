<!-- What a file exported before the end of a game does not hold. -->
<script lang="ts">
  let { kind }: { kind: string } = $props();
</script>

<p class="small soft">
  An export made before the end keeps the position and the log, but not the dice to come{#if kind === 'campaign'}, nor
    your rivals’ secrets: on import, their tasks are dealt anew and their sealed gifts are lost{/if}. Invitation links
  and table talk are not in it.
</p>
