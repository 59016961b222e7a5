/** Reads PDFs back with poppler. Lengths are in millimetres. */
import { execFileSync } from 'node:child_process';

const MM_PER_POINT = 25.4 / 72;

function poppler(program: string, pdf: Uint8Array, ...args: string[]) {
  return execFileSync(program, args, { input: pdf, maxBuffer: 2 ** 28 });
}

export const pdfText = (pdf: Uint8Array) => poppler('pdftotext', pdf, '-raw', '-', '-').toString();
export const pdfFonts = (pdf: Uint8Array) =>
  poppler('pdffonts', pdf, '-').toString().trim().split('\n').slice(2);
export const pdfImages = (pdf: Uint8Array) =>
  poppler('pdfimages', pdf, '-list', '-').toString().trim().split('\n').slice(2);

/** Each page's size, and the box of each word on it. */
export function pdfPages(pdf: Uint8Array) {
  const pages = poppler('pdftotext', pdf, '-bbox', '-', '-').toString().split('<page ').slice(1);
  return pages.map((page) => {
    const [width, height] = [...page.matchAll(/="([\d.]+)"/g)].map(
      ([, size]) => Number(size) * MM_PER_POINT,
    );
    const words = [
      ...page.matchAll(/<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g),
    ].map((match) => {
      const [left, top, right, bottom] = match.slice(1, 5).map((at) => Number(at) * MM_PER_POINT);
      return {
        text: match[5],
        left,
        top,
        right,
        bottom,
        x: (left + right) / 2,
        y: (top + bottom) / 2,
      };
    });
    return { width, height, words, text: words.map((word) => word.text).join(' ') };
  });
}

export type Raster = ReturnType<typeof renderPage>;

/** A page as pixels. `page` counts from 1. */
export function renderPage(pdf: Uint8Array, page: number, pixelsPerMm: number) {
  const ppm = poppler(
    'pdftoppm',
    pdf,
    '-r',
    `${pixelsPerMm * 25.4}`,
    '-f',
    `${page}`,
    '-l',
    `${page}`,
    '-',
  );
  const [header, columns, rows] = /^P6\s(\d+)\s(\d+)\s255\s/.exec(ppm.toString('latin1', 0, 40))!;
  const colourAt = (x: number, y: number) => {
    const at =
      header.length +
      3 * (Math.floor(y * pixelsPerMm) * Number(columns) + Math.floor(x * pixelsPerMm));
    return [ppm[at], ppm[at + 1], ppm[at + 2]];
  };
  return {
    step: 1 / pixelsPerMm,
    width: Number(columns) / pixelsPerMm,
    height: Number(rows) / pixelsPerMm,
    colourAt,
    isInked: (x: number, y: number) => Math.min(...colourAt(x, y)) < 245,
    isDark: (x: number, y: number) => Math.max(...colourAt(x, y)) < 128,
  };
}

/** The box round all the ink in an area. */
export function inkedBox(
  { step, isInked }: Raster,
  x: number,
  y: number,
  width: number,
  height: number,
) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let down = y + step / 2; down < y + height; down += step) {
    for (let across = x + step / 2; across < x + width; across += step) {
      if (!isInked(across, down)) continue;
      left = Math.min(left, across);
      right = Math.max(right, across);
      top = Math.min(top, down);
      bottom = down;
    }
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The longest unbroken dark line that runs across the page between two heights. */
export function longestRule({ step, width, isDark }: Raster, top: number, bottom: number) {
  let longest = 0;
  for (let y = top; y < bottom; y += step) {
    for (let x = step / 2, run = 0; x < width; x += step) {
      run = isDark(x, y) ? run + step : 0;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}
