<!-- A file's text, with the number of each line beside it, since faults are given by line. -->
<script lang="ts">
  let { text = $bindable() }: { text: string } = $props();
  let scrolled = $state(0);
  const numbers = $derived(
    text
      .split('\n')
      .map((_, line) => line + 1)
      .join('\n'),
  );
</script>

<div>
  <pre aria-hidden="true" style:translate="0 {-scrolled}px">{numbers}</pre>
  <textarea
    aria-label="The file"
    spellcheck="false"
    bind:value={text}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}></textarea>
</div>

<style>
  div {
    position: relative;
    flex: none;
    height: 50vh;
    overflow: hidden;
  }
  pre,
  textarea {
    margin: 0;
    font:
      0.78rem/1.2rem ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre;
  }
  pre {
    position: absolute;
    top: calc(0.2rem + 1px);
    width: 2.1rem;
    color: var(--ink-soft);
    text-align: right;
  }
  textarea {
    width: calc(100% - 2.5rem);
    height: 100%;
    margin-left: 2.5rem;
    resize: none;
  }
</style>
