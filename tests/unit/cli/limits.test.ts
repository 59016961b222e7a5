import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { hexwrightWith, scratchFolder } from '../../support/cli.ts';
import { HOSTILE_FILES } from '../../support/hostile-files.ts';

const [HEAP_MB, MEMORY_MB, CPU_SECONDS] = [256, 400, 5];

const folder = scratchFolder();
// The cap on the heap does not cover buffers, so the process also reports its own peak.
const meter = join(folder, 'meter.mjs');
writeFileSync(
  meter,
  `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`,
);
const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB} --import=${pathToFileURL(meter)}`;

test.each(HOSTILE_FILES)(
  '%s: refused as %s, within caps on memory and time',
  async (_, code, make) => {
    const path = join(folder, 'hostile');
    writeFileSync(path, make());
    const result = await hexwrightWith({ NODE_OPTIONS }, 'validate', path, '--json');
    expect(result.code).toBe(1);
    expect(result.json.problems[0].code).toBe(code);
    const { maxRSS, userCPUTime } = JSON.parse(result.stderr);
    expect(maxRSS / 1024).toBeLessThan(MEMORY_MB);
    expect(userCPUTime / 1e6).toBeLessThan(CPU_SECONDS);
  },
);
