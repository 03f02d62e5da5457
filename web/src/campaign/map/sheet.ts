/** The printed sheet under the pieces. It is painted on a canvas, which can be moved about at no cost. */
import { along, type Box, boxAround, boxOf, flowingPath, outlinePath, overlap, type Point, speckle } from './geometry';
import type { CampaignAtlas } from '../../api/types';
import { engrave, relief, type Stamp } from './relief';

const SEA = '#a9c4c0';
const WATER = '#4f86a0';
const ABROAD = '#d9c9a2';
const PAPER = '#f3e9cc';
const INK = '#4a3a26';

/** The colours of the houses that hold fortresses in each area, by the area's id. */
export type Tints = Record<string, string[]>;

type Pen = CanvasRenderingContext2D;

function stroke(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}

function fill(pen: Pen, path: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** A small square of blotches, which stretched over the sheet looks like old paper. */
function foxing(): HTMLCanvasElement {
  const tile = Object.assign(document.createElement('canvas'), { width: 96, height: 64 });
  const pen = tile.getContext('2d');
  for (let x = 0; pen && x < tile.width; x++) {
    for (let y = 0; y < tile.height; y++) {
      const depth = speckle([x, y]) * 0.045 + speckle([x >> 2, y >> 2], 1) * 0.025;
      pen.fillStyle = `rgb(120 84 30 / ${depth})`;
      pen.fillRect(x, y, 1, 1);
    }
  }
  return tile;
}

const sheets = new WeakMap<CampaignAtlas, Sheet>();

export function sheetOf(atlas: CampaignAtlas): Sheet {
  const sheet = sheets.get(atlas) ?? new Sheet(atlas);
  sheets.set(atlas, sheet);
  return sheet;
}

class Sheet {
  readonly #land: CampaignAtlas;
  readonly #coast: Path2D;
  /** The coast with few points, since broad strokes are slow to paint and hide the detail anyway. */
  readonly #shore: Path2D;
  readonly #lakes: Path2D;
  readonly #realm: Path2D;
  readonly #marches: Path2D;
  readonly #areas: { id: string; path: Path2D; box: Box }[];
  readonly #rivers: { path: Path2D; major: boolean }[];
  readonly #stamps: Stamp[];
  readonly #foxing = foxing();

  constructor(land: CampaignAtlas) {
    const joined = (outlines: readonly (readonly Point[])[]) => new Path2D(outlines.map(outlinePath).join(''));
    this.#land = land;
    this.#coast = joined(land.drawing.land);
    this.#shore = joined(land.drawing.land.map((outline) => along(outline, 36)));
    this.#lakes = joined(land.drawing.lakes);
    this.#realm = joined(land.areas.map((area) => area.outline));
    this.#marches = joined(land.areas.map((area) => along(area.outline, 30)));
    this.#areas = land.areas.map(({ id, outline }) => ({ id, path: joined([outline]), box: boxOf(outline) }));
    this.#rivers = land.drawing.rivers.map(({ course, major }) => ({ path: new Path2D(flowingPath(course)), major }));
    this.#stamps = relief(land);
  }

  /** Paints the part `seen` so that it fills the canvas. `zoom` is in screen pixels to a unit of the map. */
  paint(canvas: HTMLCanvasElement, seen: Box, zoom: number, tints: Tints): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    const scale = canvas.width / (seen.right - seen.left);
    const { width, height } = this.#land.drawing;
    // Lines thicken more slowly than the map grows.
    const line = Math.sqrt(zoom / 0.35) / zoom;
    pen.reset();
    pen.setTransform(scale, 0, 0, scale, -seen.left * scale, -seen.top * scale);
    pen.lineJoin = 'round';
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.clip();

    this.#paintSea(pen, line);
    stroke(pen, this.#marches, '#8a5a3030', 34);
    fill(pen, this.#realm, PAPER);
    const areas = this.#areas.filter((area) => overlap(area.box, seen));
    for (const { id, path, box } of areas) this.#tint(pen, path, box, tints[id] ?? []);
    pen.drawImage(this.#foxing, 0, 0, width, height);
    for (const { path } of areas) stroke(pen, path, '#6b5030', 1.15 * line);

    pen.lineCap = 'round';
    for (const { path, major } of this.#rivers) {
      if (major) stroke(pen, path, '#35627c', 4.4 * line);
      stroke(pen, path, major ? '#86b6c8' : `${WATER}aa`, (major ? 2.7 : 1.1) * line);
    }
    fill(pen, this.#lakes, SEA);
    stroke(pen, this.#lakes, WATER, line);
    for (const stamp of this.#stamps) if (overlap(boxAround(stamp.at, 130, 130), seen)) engrave(pen, stamp);
    this.#paintRose(pen);
    this.#paintFrame(pen);
  }

  #paintSea(pen: Pen, line: number): void {
    const { width, height, land } = this.#land.drawing;
    pen.fillStyle = land.length ? SEA : ABROAD;
    pen.fillRect(0, 0, width, height);
    // Water lines: each band is cut back to a hairline by the paler one inside it.
    for (const [reach, colour] of [
      [96, '#afc9c3'],
      [54, '#b8cfc7'],
      [22, '#c5d8cc'],
    ] as const) {
      stroke(pen, this.#shore, '#8fb0ae', reach + 1.2 * line);
      stroke(pen, this.#shore, colour, reach);
    }
    stroke(pen, this.#coast, INK, 2.2 * line);
    fill(pen, this.#coast, ABROAD);
  }

  /** A wash that is deepest at the border, as a colourist lays it; striped where houses share the area. */
  #tint(pen: Pen, path: Path2D, box: Box, colours: string[]): void {
    const [only] = colours;
    if (!only) return stroke(pen, path, '#a9884a12', 22);
    pen.save();
    pen.clip(path);
    if (colours.length === 1) {
      fill(pen, path, `${only}33`);
      for (const width of [56, 30, 14]) stroke(pen, path, `${only}30`, width);
    } else {
      const tall = box.bottom - box.top;
      for (let x = box.left - tall, stripe = 0; x < box.right; x += 40, stripe++) {
        const band = new Path2D(`M${x} ${box.bottom}l${tall} ${-tall}h40l${-tall} ${tall}Z`);
        fill(pen, band, `${colours[stripe % colours.length] ?? only}42`);
      }
    }
    pen.restore();
  }

  /** A compass rose in the first sea that is named. */
  #paintRose(pen: Pen): void {
    const sea = this.#land.drawing.labels.find(({ kind }) => kind === 'sea');
    if (!sea) return;
    pen.save();
    pen.translate(sea.at[0] - 250, sea.at[1] + 370);
    for (const radius of [104, 116]) stroke(pen, new Path2D(`M0 ${radius}a${radius} ${radius} 0 1 0 -0.1 0`), INK, 2.5);
    for (const eighth of [1, 3, 5, 7, 2, 4, 6, 0]) {
      const reach = eighth % 2 ? 120 : 190;
      pen.save();
      pen.rotate((eighth * Math.PI) / 4);
      fill(pen, new Path2D(`M0 0L-26 -26L0 ${-reach}Z`), PAPER);
      fill(pen, new Path2D(`M0 0L26 -26L0 ${-reach}Z`), eighth ? INK : '#9a2420');
      stroke(pen, new Path2D(`M0 0L-26 -26L0 ${-reach}L26 -26Z`), INK, 2.5);
      pen.restore();
    }
    pen.restore();
  }

  #paintFrame(pen: Pen): void {
    const { width, height } = this.#land.drawing;
    const frame = (inset: number): Point[] => [
      [inset, inset],
      [width - inset, inset],
      [width - inset, height - inset],
      [inset, height - inset],
      [inset, inset],
    ];
    const path = (inset: number) => new Path2D(outlinePath(frame(inset)));
    pen.lineCap = 'butt';
    pen.lineJoin = 'miter';
    stroke(pen, path(0), PAPER, 110);
    stroke(pen, path(44), INK, 22);
    stroke(pen, path(44), PAPER, 13, [120, 120]);
    stroke(pen, path(18), INK, 5);
  }
}
