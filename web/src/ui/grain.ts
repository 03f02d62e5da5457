import { scatter } from './scatter';

const SIZE = 160;

/** Paints a faint tile of fibres once, for `.parchment` and `.oak`. An SVG filter would be run again at every repaint. */
export function layGrain(): void {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const next = scatter(29);
  for (let fleck = 0; fleck < 5000; fleck++) {
    pen.fillStyle = next() < 0.6 ? `rgb(110 75 25 / ${next() * 0.06})` : `rgb(255 250 235 / ${next() * 0.05})`;
    pen.fillRect(next() * SIZE - 3, next() * SIZE, 1 + next() * 5, 1);
  }
  document.documentElement.style.setProperty('--grain', `url(${canvas.toDataURL()})`);
}
