<!-- @component Standing orders: answers given beforehand, so that nobody waits on trifles. -->
<script lang="ts">
  import type { SceneHouse, SceneStanding } from '../../api/types';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { lines } from '../orders/lines';

  let { house }: { house: SceneHouse } = $props();
  const campaign = useCampaign();

  type Settings = Omit<SceneStanding, 'leave'>;
  const QUESTIONS: { [Name in keyof Settings]: [string, Record<Settings[Name], string>] } = {
    withdrawal: [
      'When an army is attacked',
      {
        ask: 'Ask me',
        always: 'Always try to withdraw',
        outnumbered: 'Withdraw if outnumbered',
        never: 'Always stand',
      },
    ],
    battles: ['Field battles', { ask: 'Ask me', fight: 'I fight them', captain: 'The captain fights them' }],
    rerolls: [
      'Re-rolls in battle',
      { ask: 'Ask me', 'enemy-turn': 'Make the best in the enemy’s turn', best: 'Always make the best' },
    ],
    ransom: ['Captives', { manual: 'I choose when to ransom', always: 'Ransom as soon as we can pay' }],
    offers: ['Offers from other houses', { ask: 'Ask me', decline: 'Turn them down' }],
    interception: [
      'When an army could intercept an enemy',
      { ask: 'Ask me', always: 'Always intercept', never: 'Let them pass' },
    ],
    help: ['When an army could join a battle', { ask: 'Ask me', always: 'Always join', never: 'Stay out of it' }],
    shelter: [
      'When a relief is beaten',
      { ask: 'Ask me', always: 'Take shelter inside', never: 'Fall back, and give the place up' },
    ],
  };
  const FULL_GAME = ['interception', 'help', 'shelter'];
  const names = $derived(
    (Object.keys(QUESTIONS) as (keyof Settings)[]).filter(
      (name) => campaign.realm.scene.full || !FULL_GAME.includes(name),
    ),
  );
</script>

<Dialog title="Standing orders" onclose={() => campaign.selection.close()}>
  {#each names as name (name)}
    {const [question, answers] = $derived(QUESTIONS[name])}
    <label class="field">
      <b>{question}</b>
      <select
        value={house.standing[name]}
        onchange={(event) => campaign.game.send(lines.standing(name, event.currentTarget.value))}
      >
        {#each Object.entries(answers) as [word, answer] (word)}<option value={word}>{answer}</option>{/each}
      </select>
    </label>
  {/each}
  <fieldset>
    <legend><b>Leave to use your river crossings</b></legend>
    {#each campaign.realm.scene.houses.filter(({ id }) => id !== house.id) as { id, name } (id)}
      {const hasLeave = $derived(house.standing.leave.includes(id))}
      <label class="tick">
        <input type="checkbox" checked={hasLeave} onchange={() => campaign.game.send(lines.leave(id, !hasLeave))} />
        The {name}
      </label>
    {/each}
  </fieldset>
</Dialog>
