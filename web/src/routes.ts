import Coins from '~icons/game-icons/two-coins';
import Banner from '~icons/game-icons/knight-banner';
import Book from '~icons/game-icons/open-book';
import Quill from '~icons/game-icons/quill-ink';
import Dice from '~icons/game-icons/rolling-dices';
import Scales from '~icons/game-icons/scales';
import Chart from '~icons/game-icons/treasure-map';
import type { Route } from './router.svelte';

/** Every screen, each loaded when it is first opened. */
export const ROUTES: Route[] = [
  { word: '', load: () => import('./home/Home.svelte') },
  { word: 'new', load: () => import('./home/NewGame.svelte') },
  { word: 'credits', load: () => import('./home/Credits.svelte') },
  { word: 'game', load: () => import('./game/GameScreen.svelte') },
  { word: 'join', load: () => import('./online/Join.svelte') },
  { word: 'learn', load: () => import('./tutorial/StartLesson.svelte') },
  {
    word: 'umpire',
    load: () => import('./umpire/Umpire.svelte'),
    tool: { name: 'Umpire', about: 'Keeps the books at a real table.', icon: Scales },
  },
  {
    word: 'builder',
    load: () => import('./builder/Builder.svelte'),
    tool: { name: 'Army builder', about: 'Pick a force, and print its sheet.', icon: Banner },
  },
  {
    word: 'odds',
    load: () => import('./tools/Odds.svelte'),
    tool: { name: 'Odds', about: 'Any fight, worked out exactly.', icon: Dice },
  },
  {
    word: 'pay',
    load: () => import('./tools/Pay.svelte'),
    tool: { name: 'Pay', about: 'What an army costs, month by month.', icon: Coins },
  },
  {
    word: 'editor',
    load: () => import('./editor/Editor.svelte'),
    tool: { name: 'Scenario editor', about: 'Lay out a battle, and try its balance.', icon: Chart },
  },
  {
    word: 'content',
    load: () => import('./editor/Content.svelte'),
    tool: { name: 'Your own content', about: 'Armies, maps and rules of your own.', icon: Quill },
  },
  {
    word: 'rules',
    load: () => import('./rules/RulesScreen.svelte'),
    tool: { name: 'Rulebook', about: 'Both games, rule by rule.', icon: Book },
  },
];
