/** Made by build/vite/shipped-emblems.ts. */
declare module 'virtual:shipped-emblems' {
  const icons: Record<string, { body: string }>;
  export default icons;
}
