<!-- What a file exported before the end of a game does not hold. -->
<script lang="ts">
  let { hasSecrets }: { hasSecrets: boolean } = $props();
</script>

<p class="small soft">
  A file exported before the end holds the position and the log, and plays on with fresh dice and new links.
  {#if hasSecrets}<b>The rivals’ secrets are not in it: their tasks are dealt anew.</b>{/if}
</p>
