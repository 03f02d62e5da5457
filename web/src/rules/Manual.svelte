<!-- One page of the manual, which the server holds as Markdown. -->
<script lang="ts">
  import { Marked } from 'marked';
  import { api, messageOf } from '../api/client';
  import Notice from '../ui/Notice.svelte';

  let { doc, rule, onfollow }: { doc: string; rule?: string; onfollow: (doc: string) => void } = $props();

  // The pages are our own, but raw HTML and pictures are dropped all the same.
  const markdown = new Marked({ renderer: { html: () => '', image: () => '' } });
  const loading = $derived(api.get('/docs/{id}', { path: { id: doc } }));

  function findRule(article: HTMLElement) {
    for (const table of article.querySelectorAll('table, pre')) table.setAttribute('tabindex', '0');
    if (!rule || rule.length < 2) return;
    const opening = new RegExp(`^${rule}\\b`);
    const starts = (selector: string) =>
      [...article.querySelectorAll(selector)].find((it) => opening.test(it.textContent));
    const found = starts('h2, h3, h4') ?? starts('strong')?.closest('li, p, tr');
    found?.classList.add('sought');
    requestAnimationFrame(() => found?.scrollIntoView({ block: 'start' }));
    return () => found?.classList.remove('sought');
  }

  /** Links between pages stay inside the page, and those that leave it open a new tab. */
  function follow(event: MouseEvent & { currentTarget: HTMLElement }) {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href) return;
    event.preventDefault();
    const slug = (heading: Element) =>
      `#${heading.textContent
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-')}`;
    const page = /([\w-]+)\.md/.exec(href)?.[1];
    if (/^https?:/.test(href)) open(href, '_blank', 'noreferrer');
    else if (page) onfollow(page.toLowerCase());
    else [...event.currentTarget.querySelectorAll('h2, h3, h4')].find((it) => slug(it) === href)?.scrollIntoView();
  }
</script>

{#await loading}
  <p class="soft">Finding the page…</p>
{:then page}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (links click by key) -->
  <article onclick={follow} {@attach findRule}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -->
    {@html markdown.parse(page.markdown.replace(/^# .*/, ''), { async: false })}
  </article>
{:catch error}
  <Notice text={messageOf(error)} />
{/await}

<style>
  article {
    font-size: 1.05rem;
    line-height: 1.4;
  }
  article :global {
    h2 {
      margin: 1.5rem 0 0.5rem;
      color: var(--gules);
      border-bottom: 3px double var(--rule);
    }
    h3,
    h4 {
      margin: 1rem 0 0.3rem;
      font-size: 1rem;
    }
    p,
    li {
      margin: 0.4rem 0;
    }
    ul,
    ol {
      padding-left: 1.2rem;
    }
    table,
    pre {
      display: block;
      max-width: 100%;
      margin: 0.6rem 0;
      overflow-x: auto;
    }
    th,
    td {
      padding: 0.2rem 0.6rem;
      vertical-align: top;
      border-bottom: 1px solid var(--rule);
    }
    code {
      font-size: 0.8em;
    }
    .sought {
      background: #f8e3a0;
      box-shadow: 0 0 0 0.3rem #f8e3a0;
      scroll-margin-top: 1rem;
    }
  }
</style>
