import { decodeDataUri } from '../output/data-uri.ts';
import type { Face } from './faces.ts';

const FILES: Record<Face, () => Promise<{ default: string }>> = {
  sans: () => import('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline'),
  'sans-bold': () => import('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf?inline'),
  serif: () => import('@expo-google-fonts/literata/400Regular/Literata_400Regular.ttf?inline'),
  'serif-bold': () => import('@expo-google-fonts/literata/700Bold/Literata_700Bold.ttf?inline'),
  'serif-italic': () =>
    import('@expo-google-fonts/literata/400Regular_Italic/Literata_400Regular_Italic.ttf?inline'),
};

/** A face's TrueType file as a `data:` URI, which reads the same in Node, a window and a worker. */
export async function fontUri(face: Face): Promise<string> {
  return (await FILES[face]()).default;
}

export async function fontBytes(face: Face): Promise<Uint8Array> {
  return decodeDataUri(await fontUri(face));
}
