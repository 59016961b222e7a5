const SLOTS = 64;

/** Remembers recent worths by the digest of what they are for. */
export class Memo {
  private readonly digests = new Int32Array(SLOTS).fill(-1);
  private readonly worths = new Float64Array(SLOTS);

  has(digest: number): boolean {
    return this.digests[digest % SLOTS] === digest;
  }

  get(digest: number): number {
    return this.worths[digest % SLOTS];
  }

  set(digest: number, worth: number): void {
    this.digests[digest % SLOTS] = digest;
    this.worths[digest % SLOTS] = worth;
  }

  clear(): void {
    this.digests.fill(-1);
  }
}
