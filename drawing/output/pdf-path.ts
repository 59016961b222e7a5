import svgpath from 'svgpath';

function figures(values: readonly number[]): string {
  return values.map((value) => Number(value.toFixed(4))).join(' ');
}

/** SVG path data as the operators of a PDF content stream. */
export function pdfPath(d: string): string {
  const operators: string[] = [];
  svgpath(d)
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...values], _index, x, y) => {
      if (command === 'M') operators.push(`${figures(values)} m`);
      else if (command === 'L') operators.push(`${figures(values)} l`);
      else if (command === 'H') operators.push(`${figures([...values, y])} l`);
      else if (command === 'V') operators.push(`${figures([x, ...values])} l`);
      else if (command === 'C') operators.push(`${figures(values)} c`);
      else if (command === 'Q') operators.push(`${figures(asCubic([x, y, ...values]))} c`);
      else operators.push('h');
    });
  return operators.join('\n');
}

function asCubic([x0, y0, cx, cy, x1, y1]: readonly number[]): number[] {
  const towards = (end: number, control: number): number => end + ((control - end) * 2) / 3;
  return [towards(x0, cx), towards(y0, cy), towards(x1, cx), towards(y1, cy), x1, y1];
}
