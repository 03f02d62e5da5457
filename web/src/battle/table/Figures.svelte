<!-- The miniatures of one base, seen from above, in millimetres from its centre. They face up. -->
<script lang="ts">
  let { id }: { id: string } = $props();
</script>

{#snippet man(head: string)}
  <ellipse cy="2.6" rx="4.3" ry="2.7" fill="currentColor" stroke="#1d130b" stroke-width="0.6" />
  <circle cy="2.1" r="2.2" fill={head} stroke="#1d130b" stroke-width="0.5" />
  <circle cx="-0.6" cy="1.5" r="0.7" fill="#fff" opacity="0.6" />
{/snippet}

<defs>
  <g id="{id}-spearman">
    <path d="M3.6 7V-8" stroke="#f0deb0" stroke-width="0.8" />
    <path d="m3.6-11.5 1 3.6h-2z" fill="#f2f4f5" />
    {@render man('#c3c9cd')}
  </g>
  <g id="{id}-shieldman">
    <use href="#{id}-spearman" />
    <path d="M-4.8-.6Q-.9-6 3-.6-.9-1.9-4.8-.6z" fill="#f7edd0" stroke="#1d130b" stroke-width="0.5" />
  </g>
  <g id="{id}-archer">
    <path d="M-4.6-1.2Q0-8 4.6-1.2" fill="none" stroke="#f0deb0" stroke-width="1.1" />
    <path d="M-4.6-1.2 0 .4l4.6-1.6M0 0v-8" fill="none" stroke="#f7f2e6" stroke-width="0.45" />
    {@render man('#b98a52')}
  </g>
  <g id="{id}-rider" stroke="#1d130b" stroke-width="0.5">
    <path d="M0 8.5v2.5" stroke-width="1.4" />
    <path
      d="M0-11.5c1.5 0 1.8 3 1.7 6 1.6 1.3 1.9 3 1.8 6 .4 5-.4 8.4-3.5 8.4s-3.9-3.4-3.5-8.4c-.1-3 .2-4.7 1.8-6-.1-3 .2-6 1.7-6z"
    />
    <path d="M0-8v6" stroke-width="1" />
    <path d="M4.4 6V-11" stroke="#f0deb0" stroke-width="0.8" />
    <g transform="translate(0 -1.2)">{@render man('#c3c9cd')}</g>
  </g>
  {#each ['spearman', 'shieldman'] as figure (figure)}
    <g id="{id}-{figure}-base">
      {#each [-14.4, -4.8, 4.8, 14.4] as x (x)}<use href="#{id}-{figure}" {x} y={Math.abs(x) > 10 ? 2 : 1.2} />{/each}
    </g>
  {/each}
  <g id="{id}-archer-base">
    {#each [-12.5, 0, 12.5] as x (x)}<use href="#{id}-archer" {x} y={x ? 1 : 3} />{/each}
  </g>
  <g id="{id}-rider-base">
    {#each ['#c9a06a', '#efe6d4', '#a8703f'] as coat, place (coat)}<use
        href="#{id}-rider"
        x={place * 12.6 - 13}
        y="0.4"
        fill={coat}
      />{/each}
  </g>
</defs>
