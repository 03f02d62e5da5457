const pen = document.createElement('canvas').getContext('2d');

/** The width of a line of the page's serif, in pixels, for a label in SVG, which cannot size itself to its text. */
export function widthOf(text: string, size: number): number {
  if (!pen) return text.length * size * 0.45;
  pen.font = `500 ${size}px "EB Garamond", Garamond, Georgia, serif`;
  return pen.measureText(text).width;
}
