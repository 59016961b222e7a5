/** Pictures are PNG or JPEG, which cannot run script or fetch anything, and of a bounded size. */
import type { Picture } from '../format/looks.ts';
import { LIMITS, figure, megabytes } from '../limits.ts';

export interface PictureHeader {
  type: Picture['type'];
  width: number;
  height: number;
}

const PNG_START = [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82];
/** The markers from 0xc0 to 0xcf give the size, but for these. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

/** What the bytes really are, whatever they were called. */
export function pictureHeader(bytes: Uint8Array): PictureHeader | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length >= 24 && PNG_START.every((byte, index) => bytes[index] === byte)) {
    return { type: 'png', width: view.getUint32(16), height: view.getUint32(20) };
  }
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff;) {
    const marker = bytes[at + 1];
    if (marker >> 4 === 0xc && !JPEG_TABLES.includes(marker)) {
      return { type: 'jpeg', width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    }
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}

/** The picture's header or, as the rest of a sentence about it, why it cannot be used. */
export function inspectPicture(bytes: Uint8Array): PictureHeader | string {
  if (bytes.length > LIMITS.pictureBytes) {
    return `takes ${megabytes(bytes.length)}, and the limit is ${megabytes(LIMITS.pictureBytes)}.`;
  }
  const header = pictureHeader(bytes);
  if (!header?.width || !header.height) return 'is not a PNG or JPEG picture.';
  if (Math.max(header.width, header.height) <= LIMITS.pictureSide) return header;
  const size = `${figure(header.width)} by ${figure(header.height)} pixels`;
  return `is ${size}, and the limit is ${figure(LIMITS.pictureSide)} each way.`;
}

/** Empty if the data is not base 64. */
export function pictureBytes({ data }: Picture): Uint8Array {
  try {
    const text = atob(data);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    return new Uint8Array();
  }
}
