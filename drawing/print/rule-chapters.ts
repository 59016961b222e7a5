/** The rules that differ from the base game, a module at a time. */
import type { LinkedModule } from '../../engine/rules/ruleset.ts';
import { hexArt } from '../board/hex-face.ts';
import type { Block } from '../page/flow.ts';
import { TYPE } from '../page/type-styles.ts';
import { addedModules } from '../../engine/rules/base-game.ts';
import { sentence } from '../prose/english.ts';
import { describeModule } from '../prose/module-prose.ts';
import { passagesToText } from '../prose/prose.ts';
import type { EntryProse, Passage } from '../prose/prose.ts';
import type { Art } from '../shapes/art.ts';
import { thingArt } from './player-aid.ts';
import type { Press } from './press.ts';

function pictureOf(press: Press, { section, id }: EntryProse): Art | undefined {
  const terrain = press.looks.terrains.get(id);
  if (section === 'terrains') return terrain && hexArt(terrain, press.looks);
  return section === 'pieces' || section === 'items' ? thingArt(press, id) : undefined;
}

function passageBlocks(
  press: Press,
  passages: readonly Passage[],
  depth: number,
  lead?: string,
): Block[] {
  return passages.flatMap(({ text, steps = [] }, index) => [
    press.compositor.paragraph(text, {
      lead: index === 0 ? lead : undefined,
      depth,
      gap: depth ? 0.5 : 1.6,
      keepWithNext: steps.length > 0,
    }),
    ...passageBlocks(press, steps, depth + 1),
  ]);
}

function ruleBlocks(press: Press, { title, passages, ownWording }: EntryProse): Block[] {
  return [
    ...passageBlocks(press, passages, 0, sentence(title)),
    ...press.compositor.prose(ownWording, TYPE.aside),
  ];
}

/**
 * A shipped module's own text is the best reading of it at its usual settings. Where a designer has
 * changed a setting or written the rules, the rules themselves are read out too, as they stand.
 */
function chapter(press: Press, module: LinkedModule): Block[] {
  const { compositor, ruleset } = press;
  const { title, ownWording, options, parts } = describeModule(ruleset, module);
  const entries = parts.flatMap((part) => part.entries);
  const spellOut = !ownWording || !module.shipped || options.length > 0;
  const things = entries.flatMap((entry) => {
    const art = pictureOf(press, entry);
    const exact = passagesToText(entry.passages);
    const text = spellOut
      ? [entry.ownWording, exact].filter(Boolean).join(' ')
      : (entry.ownWording ?? exact);
    return art ? [compositor.entry({ art, name: entry.title, text }, 11)] : [];
  });
  const rules = spellOut ? entries.filter((entry) => !pictureOf(press, entry)) : [];
  const body = [
    ...(ownWording ? compositor.prose(ownWording) : []),
    ...(options.length > 0
      ? [
          compositor.paragraph('As set for this scenario:', {
            style: TYPE.strong,
            keepWithNext: true,
          }),
        ]
      : []),
    ...options.map((option) => compositor.paragraph(option, { depth: 1, gap: 0.5 })),
    ...things,
    ...rules.flatMap((entry) => ruleBlocks(press, entry)),
  ];
  return body.length > 0
    ? [compositor.heading(module.source ? title : 'Special rules'), ...body]
    : [];
}

export function ruleChapters(press: Press): Block[] {
  return addedModules(press.ruleset).flatMap((module) => chapter(press, module));
}
