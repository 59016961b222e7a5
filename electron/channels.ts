export const CALL_CHANNEL = 'hexwright:call';
export const EVENT_CHANNEL = 'hexwright:event';
/** Carries a path, so only the preload script speaks on it, and only of a file really dropped. */
export const DROP_CHANNEL = 'hexwright:drop';
