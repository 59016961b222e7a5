// `npm start [-- SCENARIO]`: installs, builds and opens the app.
import { installIfNeeded, runNode } from './prepare-checkout.js';

installIfNeeded();
console.log('Getting Hexwright ready.');
runNode('build/build.js', '--if-changed');
// The command line takes over this process, so that a signal to stop reaches it.
process.argv.splice(2, 0, 'edit');
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.js');
