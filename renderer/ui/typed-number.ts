const IN_THOUSANDS = /^-?\d{1,3}([,. ]\d{3})+$/;

/** A number as people type it: "45,9" where fractions are allowed, and "2,000" where they are not. */
export function typedNumber(text: string, { whole }: { whole: boolean }): number {
  const plain = text.trim().replace('−', '-');
  return Number.parseFloat(
    whole && IN_THOUSANDS.test(plain) ? plain.replace(/[,. ]/g, '') : plain.replace(',', '.'),
  );
}
