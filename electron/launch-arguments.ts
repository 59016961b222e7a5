import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import Type, { type Static } from 'typebox';

const SCENARIO_FLAG = '--scenario=';

/** Files to open. `scenario` picks one from a pack or, with no file, one that ships. */
export const LaunchSchema = Type.Object({
  paths: Type.Array(Type.String()),
  scenario: Type.Optional(Type.String()),
});
export type Launch = Static<typeof LaunchSchema>;

/** `args` follow the program's name. Chromium's switches are among them, in any order. */
export function readLaunch(args: string[], folder: string, runFromSource: boolean): Launch {
  const paths = args
    .filter((arg) => !arg.startsWith('-'))
    .slice(runFromSource ? 1 : 0)
    // Linux desktops pass a URL.
    .map((arg) => (arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(folder, arg)));
  const scenario = args.find((arg) => arg.startsWith(SCENARIO_FLAG))?.slice(SCENARIO_FLAG.length);
  return scenario ? { paths, scenario } : { paths };
}
