import type { ExpressionSpec, OperandsSlot } from './grammar.ts';
import {
  EACH,
  WHERE,
  cost,
  keyword,
  name,
  operands,
  optional,
  pair,
  player,
  value,
} from './slots.ts';

const compared = (joinedBy: string): OperandsSlot => pair('number', joinedBy, 'The two numbers');

export const TRUTH_EXPRESSIONS = {
  and: {
    title: 'All of these hold',
    says: '{and}',
    returns: 'truth',
    fields: { and: operands('truth', 'and', 'The conditions') },
  },
  or: {
    title: 'One of these holds',
    says: '{or}',
    returns: 'truth',
    fields: { or: operands('truth', 'or', 'The conditions') },
  },
  not: {
    title: 'Not',
    says: 'it is not so that {not}',
    returns: 'truth',
    fields: { not: value('truth', 'The condition that must fail') },
  },
  eq: {
    title: 'Is the same as',
    says: '{eq}',
    returns: 'truth',
    fields: { eq: pair('T', 'is', 'The two to compare') },
  },
  ne: {
    title: 'Is different from',
    says: '{ne}',
    returns: 'truth',
    fields: { ne: pair('T', 'is not', 'The two to compare') },
  },
  gt: {
    title: 'Is more than',
    says: '{gt}',
    returns: 'truth',
    fields: { gt: compared('is more than') },
  },
  gte: {
    title: 'Is at least',
    says: '{gte}',
    returns: 'truth',
    fields: { gte: compared('is at least') },
  },
  lt: {
    title: 'Is less than',
    says: '{lt}',
    returns: 'truth',
    fields: { lt: compared('is less than') },
  },
  lte: {
    title: 'Is at most',
    says: '{lte}',
    returns: 'truth',
    fields: { lte: compared('is at most') },
  },
  is: {
    title: 'Is one of',
    says: '{is} is among {in}',
    returns: 'truth',
    fields: {
      in: value('T[]', 'Where to look. A piece is among its kind, and a hex among its terrain'),
      is: value('T', 'What to look for'),
    },
  },
  exists: {
    title: 'Exists',
    says: '{exists} exists',
    returns: 'truth',
    fields: { exists: value('T', 'Something that may be missing, such as a declined choice') },
  },
  any: {
    title: 'There is any',
    says: 'there is one of {any}[ for which {where}]',
    returns: 'truth',
    fields: { any: value('T[]', 'What to look through'), as: EACH, where: WHERE },
  },
  every: {
    title: 'Holds for every one',
    says: 'for all {every}, {where}',
    returns: 'truth',
    fields: {
      every: value('T[]', 'What to look through'),
      as: EACH,
      where: value('truth', 'What must hold for each'),
    },
  },
  touches: {
    title: 'Touches land or water',
    says: '{touches} touches {ground}',
    returns: 'truth',
    fields: {
      touches: value('place', 'A corner or edge touches its hexes, and a hex its neighbours'),
      ground: keyword({ land: 'land', water: 'water' }, 'Beyond the rim of the board is water'),
    },
  },
  isLand: {
    title: 'Is land',
    says: '{isLand} is land',
    returns: 'truth',
    fields: { isLand: value('hex', 'The hex') },
  },
  canStand: {
    title: 'Has ground to stand on',
    says: '{canStand} has ground to stand on',
    returns: 'truth',
    fields: { canStand: value('piece', 'It still touches the land or water that its kind needs') },
  },
  tagged: {
    title: 'Is in a tagged area',
    says: '{tagged} is part of the {tag}[ of {for}]',
    returns: 'truth',
    fields: {
      tagged: value('place', 'A corner or edge also has the tags of its hexes'),
      tag: name('tag', 'The tag'),
      for: optional(value('player', 'Only regions that are open to this player')),
    },
  },
  onHarbour: {
    title: 'Is at a harbour',
    says: '{onHarbour} is at a harbour',
    returns: 'truth',
    fields: { onHarbour: value('corner', 'The corner') },
  },
  throughPortal: {
    title: 'Was reached by portal',
    says: '{for} reaches {throughPortal} only through a portal',
    returns: 'truth',
    fields: {
      throughPortal: value('place', 'A corner or edge on one of their routes'),
      for: player('Whose routes lead there from their other buildings'),
    },
  },
  canMove: {
    title: 'May move to',
    says: 'no rule keeps {canMove} from {to}',
    returns: 'truth',
    fields: { canMove: value('piece', 'The piece'), to: value('place', 'Where it would go') },
  },
  canPay: {
    title: 'Can pay',
    says: '{from} can pay {canPay}',
    returns: 'truth',
    fields: { canPay: cost('The price'), from: player('Who would pay') },
  },
  holdsAward: {
    title: 'Holds an award',
    says: '{who} holds {holdsAward}',
    returns: 'truth',
    fields: { holdsAward: name('award', 'The award'), who: player('The player') },
  },
  stage: {
    title: 'During set-up or play',
    says: '{stage}',
    returns: 'truth',
    fields: {
      stage: keyword({ setup: 'it is set-up', play: 'set-up is over' }, 'The part of the game'),
    },
  },
} as const satisfies Record<string, ExpressionSpec>;
