<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';

  let props: SVGAttributes<SVGSVGElement> = $props();
</script>

<svg viewBox="0 0 24 24" width="1.2em" height="1.2em" aria-hidden="true" fill="none" stroke="currentColor" {...props}>
  <path d="M2 16 16 2l6 6L8 22zM6 12l3 3M9 9l2 2M12 6l3 3" stroke-width="1.8" stroke-linejoin="round" />
</svg>
