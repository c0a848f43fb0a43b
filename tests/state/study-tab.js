// What a visitor sees and does in Study, in a tab of fake-browser.js, and what the cards in its storage hold.

export const DAY_MS = 24 * 60 * 60 * 1000;
/** The search for every word of few-words.txt. */
export const ALL_WORDS = "view=quiz&regex=.";
const WORDS = ["at", "ha", "cat", "dog", "hat", "fox", "house", "windy", "train", "quiet", "zebra", "jump"];

export const said = (tab, selector) => tab.find(selector)?.textContent ?? "";

/** The answers in storage by a card's letters, read as docs/architecture.md describes them. */
export function cardsIn({ stored }, language = "en") {
  const cards = new Map();
  for (const [key, value] of stored) {
    if (!key.startsWith(`unjumble cards ${language} `)) continue;
    for (const [letters, text] of Object.entries(JSON.parse(value).cards)) {
      cards.set(letters, [...(cards.get(letters) ?? []), ...text.split(" ").filter(Boolean).map(Number)]);
    }
  }
  return cards;
}

export async function enterWord(tab, word) {
  await tab.fill("#your-word", word);
  await tab.press("#enter-word");
}

export const goOn = (tab) => tab.press(tab.find("#judged-next") ?? "#enter-word");

/** Presses on until a card is open, by way of Study, a new round or practice if need be. Returns its letters. */
export async function reachOpenCard(tab) {
  while (!tab.find("#quiz-card:not([data-known])")) {
    if (tab.find("#quiz-card")) await goOn(tab);
    else if (tab.find("#quiz-ending .primary")) await tab.press("#quiz-ending .primary");
    else await tab.follow(ALL_WORDS);
  }
  return said(tab, "#quiz-tiles");
}

/** Answers the open card. One that is not known gets its words and a wrong one, so that the slip can be taken back. */
export async function answerCard(tab, isKnown) {
  const letters = await reachOpenCard(tab);
  if (tab.find("#say-yes")) await tab.press(WORDS.includes(letters) === isKnown ? "#say-yes" : "#say-no");
  else {
    while (tab.find("#entered .chip")) await tab.press("#entered .chip");
    const word = WORDS.find((one) => [...one].sort().join("") === letters);
    await enterWord(tab, isKnown ? word : `${word} oops`);
  }
  return letters;
}

export const takeBackSlip = (tab) => tab.press(tab.find("#slip") ?? "#entered .chip");
