export interface Question<Id extends string = string> {
  title: string;
  text: string;
  /** From left to right. The primary one takes the focus. */
  answers: readonly { id: Id; label: string; variant?: 'primary' | 'danger' }[];
}

interface Asked extends Question {
  answer(id: string | undefined): void;
}

let waiting = $state.raw<readonly Asked[]>([]);

export const currentQuestion = (): Asked | undefined => waiting[0];

/** Gives the id of the answer, or `undefined` if the dialog is dismissed. */
export function ask<Id extends string>(question: Question<Id>): Promise<Id | undefined> {
  return new Promise((resolve) => {
    const asked: Asked = {
      ...question,
      answer(id: Id | undefined) {
        waiting = waiting.filter((other) => other !== asked);
        resolve(id);
      },
    };
    waiting = [...waiting, asked];
  });
}
