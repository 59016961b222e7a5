type Turn = Pick<
  WheelEvent,
  'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'timeStamp'
> & {
  wheelDeltaY?: number;
};

export type WheelMove = { zoom: number } | { panX: number; panY: number };

/** Events closer together than this come from one movement of one device. */
const SAME_MOVEMENT_MS = 160;
const PIXELS_IN_A_LINE = 33;

/** No event says which device sent it. A wheel clicks round in notches, and a trackpad starts gently. */
function isNotch({ deltaX, deltaY, deltaMode, wheelDeltaY = 0 }: Turn): boolean {
  if (deltaMode !== 0) return true;
  const wholeNotches = wheelDeltaY !== 0 && wheelDeltaY % 120 === 0 && Math.abs(deltaY) % 1 !== 0;
  return deltaX === 0 && (Math.abs(deltaY) >= 50 || wholeNotches);
}

/** Reads wheel events: a mouse wheel or a pinch zooms, and two fingers pan. */
export function wheelReader(): (turn: Turn) => WheelMove {
  let [lastAt, byMouse] = [-Infinity, false];
  return (turn) => {
    if (turn.timeStamp - lastAt > SAME_MOVEMENT_MS) byMouse = isNotch(turn);
    lastAt = turn.timeStamp;
    const pixels = turn.deltaY * (turn.deltaMode === 0 ? 1 : PIXELS_IN_A_LINE);
    if (byMouse) return { zoom: Math.exp(-Math.max(-240, Math.min(240, pixels)) / 550) };
    // A pinch arrives as a turn of the wheel with Ctrl held.
    if (turn.ctrlKey || turn.metaKey) return { zoom: Math.exp(-pixels / 100) };
    return { panX: -turn.deltaX, panY: -turn.deltaY };
  };
}
