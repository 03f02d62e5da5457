<!-- A die drawn as its shape. With no score it shows its type. -->
<script lang="ts">
  interface Props {
    sides: number;
    score?: number | null;
    tone?: 'bone' | 'attack' | 'armour' | 'gilt';
    /** In rem. */
    size?: number;
    /** Discarded or stopped: dimmed and struck through. */
    spent?: boolean;
    /** Tumbles once as it appears. */
    thrown?: boolean;
  }

  let { sides, score, tone = 'bone', size = 2.2, spent, thrown }: Props = $props();

  interface Shape {
    outline: string;
    /** The face that is read, and the edges that run from it. */
    face: string;
    edges: string;
    middle: number;
  }

  const CUBE = {
    outline: 'M18 9h64q9 0 9 9v64q0 9-9 9H18q-9 0-9-9V18q0-9 9-9z',
    face: 'M18 18h64v64H18z',
    edges: '',
    middle: 50,
  };
  const SHAPES: Record<number, Shape> = {
    4: { outline: 'M50 3 99 91H1z', face: 'M50 16 88 85H12z', edges: '', middle: 62 },
    8: { outline: 'M50 1 93 26v48L50 99 7 74V26z', face: 'M50 1 93 74H7z', edges: '', middle: 50 },
    10: {
      outline: 'M50 1 97 44v16L50 99 3 60V44z',
      face: 'M50 1 80 62 50 80 20 62z',
      edges: 'M3 60l17 2M97 60l-17 2M50 80v19',
      middle: 50,
    },
    12: {
      outline: 'M50 2 78 11 96 35v30L78 89 50 98 22 89 4 65V35L22 11z',
      face: 'M50 15 83 39 71 78H29L17 39z',
      edges: 'M50 2v13M96 35l-13 4M78 89l-7-11M22 89l7-11M4 35l13 4',
      middle: 51,
    },
  };
  const shape = $derived(SHAPES[sides] ?? CUBE);
  const text = $derived(score == null ? `D${sides}` : String(score));
</script>

<svg
  class={['die', tone, { spent, thrown }]}
  viewBox="-3 -3 106 106"
  style:width="{size}rem"
  style:height="{size}rem"
  role="img"
  aria-label={score == null ? text : `${score} on a D${sides}`}
>
  <path class="body" d={shape.outline} />
  <path class="face" d={shape.face} />
  <path class="edges" d={shape.edges} />
  <text x="50" y={shape.middle} dy="0.33em" font-size={text.length > 2 ? 35 : text.length > 1 ? 41 : 54}>{text}</text>
  {#if spent}<path class="strike" d="M12 88 88 12" />{/if}
</svg>

<style>
  .die {
    --face: #fffaf0;
    --side: #dccca6;
    --pips: var(--ink);
    flex: none;
    vertical-align: middle;
  }
  .attack {
    --face: #ad2e27;
    --side: #781815;
    --pips: #fff6df;
  }
  .armour {
    --face: #4b6078;
    --side: #2f3f52;
    --pips: #fff;
  }
  .gilt {
    --face: #f3d27c;
    --side: #c79a32;
  }
  path {
    stroke: var(--ink);
    stroke-linejoin: round;
  }
  .body {
    fill: var(--side);
    stroke-width: 4;
  }
  .face,
  .edges {
    fill: var(--face);
    stroke-width: 1.5;
    stroke-opacity: 0.35;
  }
  text {
    font-family: var(--serif);
    font-weight: 700;
    text-anchor: middle;
    fill: var(--pips);
  }
  .spent {
    opacity: 0.55;
  }
  .strike {
    stroke-width: 5;
  }
  .thrown {
    animation: tumble var(--glide) ease-out;
  }
  @keyframes tumble {
    from {
      rotate: -140deg;
      scale: 0.5;
    }
  }
</style>
