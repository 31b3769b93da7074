/** Tells a remark on one delivery from what a supplier prints on every note, by a logistic regression over its words. */
import { distance } from "fastest-levenshtein";
import { clausesOf, featuresOf, isWord, phrasesOf, wordsIn } from "./features";

/** As `npm run train` writes it. */
export interface Model {
  /** The words, and pairs of words, that some harmless line of the training has. */
  phrases: string[];
  /** The features, under their weight in log-odds of a remark. */
  weights: Record<string, string[]>;
}

/** What each word or pair of words adds that no harmless line has. */
const STRANGE_PHRASE = 1;
/** A clause by itself has less to show that it is harmless. */
const CLAUSE_ALLOWANCE = 3;
/** A shorter word with one letter changed is too often another word. */
const MIN_MISREAD_LETTERS = 5;

export class RemarkClassifier {
  private readonly phrases: Set<string>;
  private readonly vocabulary: string[];
  private readonly weights: Map<string, number>;

  constructor({ phrases, weights }: Model) {
    this.phrases = new Set(phrases);
    this.vocabulary = phrases.filter((phrase) => isWord(phrase) && !phrase.includes(" "));
    this.weights = new Map(
      Object.entries(weights).flatMap(([weight, features]) => features.map((one) => [one, Number(weight)])),
    );
  }

  /** The log-odds that the words are a remark. */
  score(text: string, scanned: boolean): number {
    return this.sum(this.read(text, scanned));
  }

  /**
   * As `score`, but strange wording counts against the text, and a remark cannot hide in one clause of a long rule.
   * `names` are the folded words of names, which no training can know.
   */
  risk(text: string, scanned: boolean, names: string[]): number {
    const clauses = clausesOf(text).map((clause) => this.read(clause, scanned));
    const strange = clauses
      .flatMap(phrasesOf)
      .filter(
        (phrase) => !this.phrases.has(phrase) && !phrase.split(" ").some((word) => names.includes(word)),
      );
    return Math.max(
      this.sum(clauses.flat()) + STRANGE_PHRASE * strange.length,
      ...clauses.map((clause) => this.sum(clause) - CLAUSE_ALLOWANCE),
    );
  }

  private sum(words: string[]): number {
    return featuresOf(words).reduce((sum, feature) => sum + (this.weights.get(feature) ?? 0), 0);
  }

  /** On a scan, a word that the model has never met is taken for the only harmless word that is one letter away. */
  private read(text: string, scanned: boolean): string[] {
    return wordsIn(text).map((word) => {
      if (!scanned || word.length < MIN_MISREAD_LETTERS || this.phrases.has(word) || this.weights.has(word))
        return word;
      const near = this.vocabulary.filter(
        (known) => Math.abs(known.length - word.length) <= 1 && distance(known, word) === 1,
      );
      return near.length === 1 ? near[0]! : word;
    });
  }
}
