/** The version in package.json. */
declare const __APP_VERSION__: string;

declare module '*?node-worker' {
  const url: URL;
  export default url;
}
