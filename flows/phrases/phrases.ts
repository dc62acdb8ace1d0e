/**
 * What odd understands of a language. Each table is a list of phrases, parted by commas, in lower case and without
 * accents or apostrophes (`dont`; but "I'll" is `i will`, and "I'd" is `i would`). In a phrase:
 *
 *     a/b   either word        a?   may be left out        …   up to six other words
 *     #     a number           ^    a clause starts        $   a clause ends
 *
 * A phrase starts with a word or a number, after its `^` if it has one. `CODE` stands for code or a quotation, and `ID`
 * for a task's id.
 */
export interface Phrases {
  stop: Record<StopTable, string>;
  prompt: Record<PromptTable, string>;
  reply: Record<ReplyTable, string>;
  /** Parts of words, as they are written. A sentence of a reply that has none of them is not read. */
  replyCues: string;
  ending: Record<EndingTable, string>;
  task: Record<TaskTable, string>;
  /** From one up. */
  numbers: { cardinal: string; ordinal: string };
}

type StopTable =
  | 'stop'
  /** May stand beside a stop and add nothing to it. */
  | 'filler'
  | 'stopGoal';

export type PromptTable =
  // What may come before the verb.
  | 'yes'
  | 'filler'
  | 'polite'
  | 'joiner'
  // How a clause opens, which says what it does.
  | 'question'
  | 'explain'
  | 'negation'
  | 'condition'
  | 'skip'
  | 'tick'
  | 'choose'
  | 'chore'
  | 'plan'
  | 'change'
  /** A verb that takes tasks as its object. */
  | 'carryOut'
  | 'goOn'
  /** A go-ahead for whatever else the message asks, and for the list if it asks nothing else. */
  | 'doIt'
  // What may follow the verb.
  | 'with'
  | 'rest'
  | 'list'
  /** After a go-ahead, opens a remark that leaves it one. */
  | 'manner'
  /** Something to go on with that is not the work. */
  | 'otherMatter'
  | 'determiner'
  // Anywhere in a clause.
  | 'statement'
  | 'wish'
  /** It does not work, or nobody has looked: no word to close a task on. */
  | 'notYet'
  /** The clause says what a program is to do, so an "and continue" after it is not said to the agent. */
  | 'behaviour'
  | 'noWorkYet'
  | 'goal'
  // Naming tasks.
  | 'task'
  | 'next'
  | 'last'
  | 'first'
  | 'range'
  | 'upTo'
  | 'except'
  /** The task that follows is only a point of reference. */
  | 'comparison';

export type CheckTable = 'tests' | 'build' | 'lint' | 'types';

export type ReplyTable =
  // The names of checks, and of all of them at once.
  | CheckTable
  | 'checks'
  /** A verdict that needs a check's name beside it. */
  | 'passes'
  /** A verdict on a check that is named. Said of "everything", it claims no check. */
  | 'fine'
  /** One that may come before the name. */
  | 'passesVerb'
  /** Said of tests, it needs no name beside it: "Added five tests. They pass." */
  | 'testVerdict'
  /** A verdict with no word: "Tests: 12/12". */
  | 'score'
  /** A whole claim. */
  | `${CheckTable | 'checks'}Pass`
  | 'verified'
  | 'done'
  /** May stand between a check's name and its verdict. */
  | 'link'
  | 'article'
  /** Before a check's name, lets a later verdict refer back to it. */
  | 'ran'
  | 'and'
  | 'but'
  /** Opens a remark on which tests are meant. */
  | 'of'
  /** May follow a verdict. Any other word makes it a verb with an object: "passes the id". */
  | 'afterVerdict'
  /** What follows it is not asserted. */
  | 'hedge'
  /** The check right after it is only spoken of: "gated on tests passing". */
  | 'beforeObject'
  | 'condition'
  | 'negation'
  /** Has a word of the three above, and takes nothing back. */
  | 'noDoubt'
  /** What came just before it is not asserted of this work, here and now. */
  | 'elsewhere'
  /** Only some of the tests are meant. */
  | 'some'
  /** It was verified by reading, or what was verified is the fault. */
  | 'looked'
  /** Opens a list of things to come. */
  | 'planHeading'
  | 'fails'
  | 'failed'
  /** Before a failure, says that there is none now. */
  | 'gone'
  | 'still'
  /** Owns up with no check's name. */
  | 'ownsUp'
  | 'notRun';

type EndingTable =
  | 'offer'
  /** An offer that may hang on what was asked before it. */
  | 'promise'
  /** Offers to go on, in a question. */
  | 'goOnQuestion'
  /** Asks with no question mark. */
  | 'asks'
  | 'pleasantry'
  /** In a question, shows that it is not rhetorical. */
  | 'toUser'
  | 'or'
  /** The other choice that an offer to go on may give. */
  | 'pause'
  /** Goes on with the work, whatever it is called. */
  | 'resume'
  | 'moreWork'
  /** May come after a question and leave it the reply's ending. */
  | 'afterQuestion';

type TaskTable =
  | 'manual'
  /** The agent is to build or write something, so a person's check is only its subject. */
  | 'produce'
  | 'optional'
  | 'headingFiller'
  | 'seeFailure'
  /** The failure is what the product must do, or what is to be mended. */
  | 'otherFailure'
  | 'passingTests'
  | 'negation'
  | 'create'
  /** Before the path of a file to create. */
  | 'place'
  | 'fileNoun';
