/** Test files share their modules, so one that changed a shipped file would mislead the next. */
import { freeze } from 'immer';
import { SHIPPED_MODULES, SHIPPED_SCENARIOS } from '../../schema/shipped.ts';

freeze([SHIPPED_SCENARIOS, SHIPPED_MODULES], true);
