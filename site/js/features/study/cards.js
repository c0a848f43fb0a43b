// Stores the visitor's cards. docs/architecture.md gives the format.
//
// A *card* is the letters of a question, with the attempts that have been made at it. It holds no word, so its words are
// always those of the list and the usage of the moment. Each language has its own cards, spread over some *shards* so
// that an attempt rewrites only a few of them.
//
// A shard that this tab had no room for, and that another tab has stored since, is kept under a longer name. A shard is
// therefore read as all the records whose names begin with its own, joined.

import { Records } from "../../storage/store.js";
import { dayOf, dayOfAttempt, joined, scheduleOf, withAttempt, withSlipTakenBack } from "./schedule.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Schedule } from "./schedule.js"
 * @typedef {Schedule & {attempts: number[]}} Card
 * @typedef {Map<string, Card>} Cards by their letters
 * @typedef {Record<string, string>} Written cards as they are stored: by its letters, each one's attempts with spaces between
 */

/** The last character of each shard's name. */
const SHARDS = [..."0123456789abcdef"];
const LETTERS = /^(?:[\p{L}\p{M}]|\[\p{L}{2}\]){1,64}$/u;
const ATTEMPTS = /^(?:-?[1-9]\d{0,5}(?: -?[1-9]\d{0,5}){0,9999})?$/;
/** @type {Records<{cards: Written}>} */
const records = new Records("cards", { format: 1, isLaborious: true, keepsBoth: true });
/** The cards of each record that has been read. @type {WeakMap<object, Cards>} */
const parsed = new WeakMap();

/** Returns the day that it is. */
export const today = () => dayOf(Date.now());

/** Returns the language whose cards are in use, or "" until the word list is open. @param {Client} client */
export const languageOfCards = ({ info }) => (info ? (info.language ?? "en") : "");

/** Returns whether a card is written as it should be. @param {string} letters @param {unknown} attempts */
export const isWrittenCard = (letters, attempts) =>
  LETTERS.test(letters) && typeof attempts === "string" && ATTEMPTS.test(attempts);

/** Returns the card that has these attempts. @param {number[]} attempts @returns {Card} */
const cardWith = (attempts) => ({ attempts, ...scheduleOf(attempts) });

/** Returns the cards that are written in an object, less any that is damaged. @param {Written} written @returns {Cards} */
export function fromWritten(written) {
  const cards = new Map();
  for (const [letters, attempts] of Object.entries(written)) {
    if (isWrittenCard(letters, attempts)) cards.set(letters, cardWith(attempts ? attempts.split(" ").map(Number) : []));
  }
  return cards;
}

/** Returns cards as they are stored. @param {Cards} cards @returns {Written} */
const asWritten = (cards) =>
  Object.fromEntries([...cards].map(([letters, { attempts }]) => [letters, attempts.join(" ")]));

/** Puts a card among others, joined with any that has its letters. @param {Cards} cards @param {string} letters @param {Card} card */
function joinInto(cards, letters, card) {
  const twin = cards.get(letters);
  cards.set(letters, twin ? cardWith(joined(twin.attempts, card.attempts)) : card);
}

/** Returns the name of every record whose name begins so. @param {string} start */
const namesFrom = (start) => records.names.filter((name) => name.startsWith(start)).sort();

/** Returns a new Map of the cards in all the records whose names begin so. @param {string} start @returns {Cards} */
function readFrom(start) {
  const cards = new Map();
  for (const name of namesFrom(start)) {
    const record = records.read(name);
    if (!record) continue;
    const own = parsed.get(record) ?? fromWritten(record.cards ?? {});
    parsed.set(record, own);
    for (const [letters, card] of own) joinInto(cards, letters, card);
  }
  return cards;
}

/** Returns the name of the shard that a card belongs in. @param {string} language @param {string} letters */
function shardOf(language, letters) {
  const sum = [...letters].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return `${language} ${SHARDS[sum % SHARDS.length]}`;
}

/** Reads a shard afresh, lets a function change its cards, and stores them. @param {string} shard @param {(cards: Cards) => unknown} change */
function changeShard(shard, change) {
  const cards = readFrom(shard);
  change(cards);
  const record = cards.size ? { cards: asWritten(cards) } : undefined;
  records.write(shard, record);
  // Any copy under a longer name can go once the shard is stored. Until then it gets the same cards, so that it brings
  // back nothing that has been taken away.
  const copy = records.isStored(shard) ? undefined : record;
  for (const name of namesFrom(shard)) if (name !== shard) records.write(name, copy);
}

/** Returns the code of each language that has cards. */
const languages = () => [...new Set(records.names.map((name) => name.split(" ")[0]))];

/** Returns all of a language's cards. @param {string} language */
export const readCards = (language) => readFrom(`${language} `);

/** Returns one card, or nothing. @param {string} language @param {string} letters */
export const readCard = (language, letters) => readFrom(shardOf(language, letters)).get(letters);

/** Returns how many cards there are, in all languages. */
export const countCards = () => languages().reduce((count, language) => count + readCards(language).size, 0);

/** Returns every language's cards, for a backup. */
export const allWrittenCards = () =>
  Object.fromEntries(languages().map((language) => [language, asWritten(readCards(language))]));

/** Returns the letters of the cards that are due by a day, the longest due first. @param {Cards} cards @param {number} day */
export function dueAmong(cards, day) {
  const due = [...cards].filter(([, card]) => card.due <= day);
  return due.sort(([, one], [, other]) => one.due - other.due).map(([letters]) => letters);
}

/**
 * Stores an attempt, and makes the card if it is new. Returns the day by which it is dated, or nothing if there are
 * `most` cards already and this is not one of them.
 * @param {string} language @param {string} letters @param {boolean} isKnown @param {number} most
 */
export function recordAttempt(language, letters, isKnown, most) {
  const card = readCard(language, letters);
  if (!card && countCards() >= most) return undefined;
  const attempts = card?.attempts ?? [];
  const day = dayOfAttempt(attempts, today());
  changeShard(shardOf(language, letters), (cards) => cards.set(letters, cardWith(withAttempt(attempts, day, isKnown))));
  return day;
}

/** Turns a card's miss of some day into a right attempt. @param {string} language @param {string} letters @param {number} day */
export function takeBackMiss(language, letters, day) {
  changeShard(shardOf(language, letters), (cards) => {
    const card = cards.get(letters);
    if (card) cards.set(letters, cardWith(withSlipTakenBack(card.attempts, day)));
  });
}

/** Stores some cards, each joined with any that has its letters. @param {string} language @param {Cards} given */
export function addCards(language, given) {
  const shards = new Map(SHARDS.map((last) => [`${language} ${last}`, /** @type {Cards} */ (new Map())]));
  for (const [letters, card] of given) shards.get(shardOf(language, letters))?.set(letters, card);
  for (const [shard, added] of shards) {
    if (!added.size) continue;
    changeShard(shard, (cards) => {
      for (const [letters, card] of added) joinInto(cards, letters, card);
    });
  }
}

/** Removes one card, with its attempts. @param {string} language @param {string} letters */
export function dropCard(language, letters) {
  changeShard(shardOf(language, letters), (cards) => cards.delete(letters));
}

/** Removes all of a language's cards. @param {string} language */
export function eraseCards(language) {
  for (const name of namesFrom(`${language} `)) records.write(name, undefined);
}
