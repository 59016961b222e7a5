/** Runs one of this folder's scripts on the checkout of Catanatron that `CATANATRON` names. */
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';

export const CATANATRON = process.env.CATANATRON;

/** A system's own build is optimised, and so the harder one to beat. */
const SYSTEM_PYTHON = '/usr/bin/python3';
export const PYTHON = process.env.PYTHON ?? (existsSync(SYSTEM_PYTHON) ? SYSTEM_PYTHON : 'python3');

/** The script answers each line of JSON with another. */
export function startPython(script: string, ...args: string[]) {
  const python = spawn(PYTHON, ['-B', `tests/bench/matches/${script}`, CATANATRON!, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
    // Catanatron lists moves from sets, whose order would otherwise differ between runs.
    env: { ...process.env, PYTHONHASHSEED: '0' },
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async ask<Answer>(message: unknown): Promise<Answer> {
      python.stdin.write(`${JSON.stringify(message)}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`Catanatron stopped, running from ${CATANATRON} on ${PYTHON}.`);
      return JSON.parse(value);
    },
    close: () => python.stdin.end(),
  };
}

export type Python = ReturnType<typeof startPython>;
