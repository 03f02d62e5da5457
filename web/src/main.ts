import { mount } from 'svelte';
import App from './App.svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import { guardGestures } from './ui/gesture';
import { layGrain } from './ui/grain';

guardGestures();
layGrain();
mount(App, { target: document.getElementById('app') ?? document.body });
