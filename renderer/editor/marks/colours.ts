/** Marks lie on the board's own art, which is the same in light and dark. */
export const SELECTION = '#ffffff';
export const REMOVAL = '#ff6b5e';
export const ATTENTION = '#ffc933';
export const WATER = '#8fe0ff';
export const HALO = '#10203099';
