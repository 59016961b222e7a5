const SIGNATURE_AND_HEADER = 33;
const INCHES_PER_METRE = 39.3701;
const PHYS = 0x70485973;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** Records a PNG's dots per inch, so that other programs print it at its true size. */
export function withResolution(png: Uint8Array, dotsPerInch: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const view = new DataView(chunk.buffer);
  const perMetre = Math.round(dotsPerInch * INCHES_PER_METRE);
  [9, PHYS, perMetre, perMetre].forEach((value, index) => view.setUint32(index * 4, value));
  view.setUint8(16, 1);
  view.setUint32(17, crc32(chunk.subarray(4, 17)));

  const marked = new Uint8Array(png.length + chunk.length);
  marked.set(png.subarray(0, SIGNATURE_AND_HEADER));
  marked.set(chunk, SIGNATURE_AND_HEADER);
  marked.set(png.subarray(SIGNATURE_AND_HEADER), SIGNATURE_AND_HEADER + chunk.length);
  return marked;
}
