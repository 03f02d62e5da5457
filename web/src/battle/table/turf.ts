import { scatter } from '../../ui/scatter';

const SIZE = 384;
let painted: string | undefined;

/** A seamless tile of light and shade for grass, as a picture. It is laid over any colour of ground. */
export function turf(): string {
  if (painted) return painted;
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return '';
  const next = scatter(1066);
  for (let patch = 0; patch < 46; patch++) {
    const [x, y, radius] = [next() * SIZE, next() * SIZE, 24 + next() * 60];
    const tint = ['40 70 20', '235 220 130', '95 80 30'][patch % 3];
    for (const [across, down] of [-SIZE, 0, SIZE].flatMap((it) =>
      [-SIZE, 0, SIZE].map((other) => [it, other] as const),
    )) {
      const fade = pen.createRadialGradient(x + across, y + down, 0, x + across, y + down, radius);
      fade.addColorStop(0, `rgb(${tint} / 0.085)`);
      fade.addColorStop(1, `rgb(${tint} / 0)`);
      pen.fillStyle = fade;
      pen.fillRect(x + across - radius, y + down - radius, radius * 2, radius * 2);
    }
  }
  for (let blade = 0; blade < 14000; blade++) {
    pen.fillStyle = blade % 2 ? `rgb(30 55 15 / ${next() * 0.2})` : `rgb(240 235 170 / ${next() * 0.17})`;
    pen.fillRect(next() * SIZE, next() * SIZE - 1, 1, 1 + next() * 2.2);
  }
  return (painted = canvas.toDataURL());
}
