<!-- On the home page: where the games live, what could lose them, and the way to keep a copy. -->
<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import { capital } from '../ui/words';
  import ExportAll from './ExportAll.svelte';
  import { status } from './status.svelte';

  if (isSecureContext) void navigator.storage.persisted().then((is) => (status.isPersistent = is));
</script>

<Panel title="Where your games are kept">
  {#if status.unreadable}
    <Notice text="{capital(status.unreadable)}. The umpire and the calculators work, but no game can be started." />
  {/if}
  <p>
    In this browser, on this device, and nowhere else. Clearing its site data, or closing a private window, erases them.
    {status.isPersistent
      ? 'The browser has agreed to keep them when space runs short.'
      : 'The browser may also clear them when space runs short.'}
    Safari does so after seven days without a visit, unless the game is on your home screen.
  </p>
  <ExportAll />
  <p class="small soft">
    Import takes that file back, here or on another device.
    {#if status.hasUpdate}
      <b>A new version is ready. It starts once you have closed every tab of the game, and keeps your games.</b>
    {:else if status.isInstalled}
      The game now opens with no network. To install it, choose “Add to Home Screen” in the browser’s menu.
    {/if}
    Play by link needs <a href="#/rules/hosting">a server</a>.
  </p>
</Panel>
