<script lang="ts">
  import Envoy from '~icons/game-icons/tied-scroll';
  import { site } from '#site';
  import Coins from '~icons/game-icons/two-coins';
  import Dice from '~icons/game-icons/rolling-dices';
  import { ROUTES } from '../routes';
  import type { Icon } from '../ui/icon';
  import Panel from '../ui/Panel.svelte';
  import Frieze from './Frieze.svelte';
  import Games from './Games.svelte';
  import { KINDS } from './kinds';

  const LESSONS = [
    {
      href: '#/learn/worked-turn',
      name: 'Learn the battle',
      about: 'One turn, die by die: a charge, a volley and a fight. Five minutes.',
      icon: Dice,
    },
    {
      href: '#/learn/pay-day',
      name: 'Learn the campaign',
      about: 'One year of a small war, and why September is dear. Ten minutes.',
      icon: Coins,
    },
    {
      href: '#/learn/wittenberg',
      name: 'Learn the full game',
      about: 'A reserve, a card, a bargain and the diet save a town. Seven minutes.',
      icon: Envoy,
    },
  ];
  const tools = ROUTES.flatMap(({ word, tool }) => (tool ? [{ href: `#/${word}`, ...tool }] : []));
</script>

<svelte:head><title>Michaelmas</title></svelte:head>

{#snippet links(list: { href: string; name: string; about: string; icon: Icon }[])}
  <div class="links">
    {#each list as link (link.href)}
      <a href={link.href}><link.icon /><span><b>{link.name}</b><span class="soft small">{link.about}</span></span></a>
    {/each}
  </div>
{/snippet}

<div class="desk oak">
  <div class="sheet parchment">
    <header>
      <h1>Michaelmas</h1>
      <p>War in its season, and the reckoning after</p>
      <Frieze />
    </header>
    <main class="stack">
      <div class="kinds">
        {#each Object.entries(KINDS) as [kind, { name, about, icon: Glyph, colour }] (kind)}
          <a href="#/new/{kind}" style:--colour={colour}>
            <span class="seal"><Glyph /></span>
            <span>
              <h2>New {name}</h2>
              <span>{about}</span>
            </span>
          </a>
        {/each}
      </div>
      <Games />
      <Panel title="Tutorials">{@render links(LESSONS)}</Panel>
      <Panel title="At hand">{@render links(tools)}</Panel>
      {#if site}<site.Keeping />{/if}
    </main>
    <footer class="small soft"><a href="#/credits">Credits and licences</a></footer>
  </div>
</div>

<style>
  .desk {
    min-height: 100dvh;
    padding: 1.2rem 1rem;
  }
  .sheet {
    max-width: 64rem;
    margin: 0 auto;
    padding: 7px;
    border-radius: var(--radius);
    outline: 1px solid var(--rule);
    outline-offset: -7px;
    box-shadow:
      inset 0 0 80px rgb(140 100 40 / 22%),
      var(--float);
  }
  header,
  footer {
    text-align: center;
  }
  h1 {
    padding-top: 1.3rem;
    font-size: clamp(2.3rem, 7vw, 3.8rem);
    line-height: 1;
    letter-spacing: 0.06em;
  }
  h1::first-letter {
    font-size: 1.25em;
    color: var(--gules);
  }
  header p {
    margin-bottom: 0.9rem;
    font-size: 1.15rem;
    font-style: italic;
    color: var(--ink-soft);
  }
  main {
    gap: 1.3rem;
    padding: 1.4rem 1.8rem 0.8rem;
  }
  footer {
    padding: 0.3rem 0 1rem;
  }
  .kinds,
  .links {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.8rem;
  }
  .kinds a,
  .links a {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    line-height: 1.15;
    color: inherit;
    text-decoration: none;
    border-radius: var(--radius);
  }
  .kinds a {
    padding: 0.9rem;
    background: var(--vellum);
    border: 1px solid var(--rule);
    border-top: 4px solid var(--colour);
    box-shadow: var(--lift);
    transition: translate var(--brief);
  }
  .kinds a:hover {
    box-shadow: 0 4px 12px rgb(30 18 8 / 35%);
    translate: 0 -2px;
  }
  .kinds h2 {
    margin-bottom: 0.2rem;
    color: var(--colour);
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 4.2rem;
    height: 4.2rem;
    font-size: 2.2rem;
    color: #f7e6b4;
    background: var(--colour);
    border-radius: 50%;
    outline: 1px solid var(--gilt);
    outline-offset: -4px;
  }
  .links {
    gap: 0.2rem 0.8rem;
  }
  .links a {
    padding: 0.45rem 0.5rem;
  }
  .links a:hover {
    background: var(--vellum);
    box-shadow: var(--lift);
  }
  .links a > :global(svg) {
    flex: none;
    font-size: 1.8rem;
    color: var(--gilt-deep);
  }
  .links b {
    display: block;
    font-size: 1.05rem;
    color: var(--gules);
  }
  @media (max-width: 800px) {
    .desk {
      padding: 0;
    }
    .sheet {
      min-height: 100dvh;
      padding: 0;
      outline: none;
    }
    main {
      padding: 1rem 0.8rem;
    }
    .kinds a {
      padding: 0.6rem;
    }
  }
</style>
