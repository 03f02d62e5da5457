<!-- Rings the first of some elements that is on the page, wherever it goes. -->
<script lang="ts">
  let { at }: { at: string[] } = $props();
  let box = $state.raw<DOMRect | undefined>();

  /** As a popover that is shown anew for each element, the ring lies above any dialog. */
  let raisings = $state(0);

  $effect(() => {
    let ringed: Element | undefined;
    const find = () => {
      const found = at.map((selector) => document.querySelector(selector)).find((it) => it !== null);
      if (found !== ringed && found instanceof HTMLElement) found.scrollIntoView({ block: 'nearest' });
      if (found !== ringed) raisings++;
      ringed = found;
      box = found?.getBoundingClientRect();
    };
    const timer = setInterval(find, 150);
    return () => clearInterval(timer);
  });
</script>

{#if box}{#key raisings}<div
      popover="manual"
      data-testid="ring"
      {@attach (ring) => ring.showPopover()}
      style:left="{box.left}px"
      style:top="{box.top}px"
      style:width="{box.width}px"
      style:height="{box.height}px"
    ></div>{/key}{/if}

<style>
  div {
    position: fixed;
    inset: auto;
    padding: 0;
    background: none;
    border: 0;
    pointer-events: none;
    border-radius: 6px;
    outline: 3px solid #3d8bff;
    outline-offset: 3px;
    box-shadow: 0 0 0 8px rgb(255 255 255 / 70%);
    animation: beckon 1s ease-in-out 4 alternate;
  }
  @keyframes beckon {
    to {
      opacity: 0.35;
    }
  }
</style>
