/** What the viewer is asked, in the page's words. The engine's own line is written for typing orders. */
import { capital } from '../ui/words';
import type { Realm } from './realm';

export function promptOf(realm: Realm, asked: string | undefined): string | undefined {
  const { scene, own, ownArmies } = realm;
  const month = capital(scene.month);
  const [attacker, defender] = scene.engagement?.forces.map(({ house }) => `the ${realm.house(house)?.name}`) ?? [];
  const where = realm.area(scene.engagement?.area)?.name;

  const turn = () => {
    if (!ownArmies.some((army) => !army.abroad && !army.wintering))
      return 'see to the Church and your dealings, or rest.';
    if (!ownArmies.some((army) => army.may_act)) return 'your armies have done their month’s work. End the turn.';
    if (scene.month === 'august') return 'march and act. This is the last month that is paid for.';
    return scene.season === 'extended'
      ? 'each army must win this month, or be paid again.'
      : 'march to a lit area, then act.';
  };
  const lines: Record<string, () => string> = {
    muster: () => (ownArmies.length ? 'raise another army, or end the muster.' : 'raise your armies for the year.'),
    order: turn,
    disband: () =>
      !ownArmies.length
        ? `your armies have gone home. End ${month}.`
        : scene.month === 'november'
          ? 'choose which armies go into winter quarters. The rest disband.'
          : `${month} is over. Keep your armies, or disband them?`,
    offer: () =>
      scene.engagement ? 'will you settle this battle on the tabletop?' : 'another house makes you an offer.',
    withdraw: () => `${attacker} attack you in ${where}. Stand, or try to withdraw?`,
    method: () => `how shall the battle in ${where} be fought?`,
    result: () => 'fight the battle on the tabletop, then enter its result.',
    confirm: () => `${attacker === `the ${own?.name}` ? defender : attacker} report this result. Is it right?`,
    gifts: () => 'the electors are about to vote. Will you send gifts?',
    elect: () => 'you have the votes. Name your king.',
  };
  return lines[asked ?? '']?.();
}
