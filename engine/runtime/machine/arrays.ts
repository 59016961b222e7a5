/** Typed arrays for what is made anew in each game. They share buffers, since a buffer is slow to make and to free. */

const BUFFER_BYTES = 1 << 16;
/** One that is longer has a buffer of its own. */
const LONGEST_SHARED = BUFFER_BYTES / 4;

let buffer = new ArrayBuffer(BUFFER_BYTES);
let used = 0;

/** Takes so many bytes of `buffer`, which it may replace, and gives the first. None is ever taken twice. */
function take(bytes: number): number {
  if (used + bytes > BUFFER_BYTES) {
    buffer = new ArrayBuffer(BUFFER_BYTES);
    used = 0;
  }
  const first = used;
  used += Math.ceil(bytes / Float64Array.BYTES_PER_ELEMENT) * Float64Array.BYTES_PER_ELEMENT;
  return first;
}

export function newIntegers(length: number): Int32Array {
  const bytes = length * Int32Array.BYTES_PER_ELEMENT;
  if (bytes > LONGEST_SHARED) return new Int32Array(length);
  const first = take(bytes);
  return new Int32Array(buffer, first, length);
}

export function newFloats(length: number): Float64Array {
  const bytes = length * Float64Array.BYTES_PER_ELEMENT;
  if (bytes > LONGEST_SHARED) return new Float64Array(length);
  const first = take(bytes);
  return new Float64Array(buffer, first, length);
}
