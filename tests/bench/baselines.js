// Three ways that a JavaScript site finds words. Each does the solver's job: exact totals and the best
// scored rows of every column, with their blanks, as JSON. They know a–z and Scrabble only.

const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const A = 97;

function readRack(rack) {
  const counts = new Int8Array(26);
  let blanks = 0;
  for (const tile of rack) {
    if (tile === "?") blanks++;
    else counts[tile.charCodeAt(0) - A]++;
  }
  return { counts, blanks };
}

/** The word's score, or -1 if it needs more blanks than there are. `left` is scratch space. */
function scoreOf(word, counts, blanks, left) {
  left.set(counts);
  let score = 0;
  for (let at = 0; at < word.length; at++) {
    const letter = word.charCodeAt(at) - A;
    if (left[letter]-- > 0) score += VALUES[letter];
    else if (--blanks < 0) return -1;
  }
  return score;
}

function reply(found, rack, rows) {
  const { counts } = readRack(rack);
  const byLength = [];
  for (const match of found) {
    byLength[match.word.length] ??= [];
    byLength[match.word.length].push(match);
  }
  const columns = byLength.flatMap((matches, length) => {
    matches.sort((one, two) => two.score - one.score || (one.word < two.word ? -1 : 1));
    const words = matches.slice(0, rows).map(({ word, score }) => {
      const left = counts.slice();
      const blanks = [];
      for (let at = 0; at < length; at++) if (left[word.charCodeAt(at) - A]-- <= 0) blanks.push(at);
      return { word, score, blanks, bonus: length === 7 ? 50 : 0 };
    });
    return { length, total: matches.length, words };
  });
  return JSON.stringify({ total: found.length, columns: columns.reverse(), rack });
}

export function scan(words) {
  return (rack, rows) => {
    const { counts, blanks } = readRack(rack);
    const left = new Int8Array(26);
    const found = [];
    for (const word of words) {
      if (word.length > rack.length) continue;
      const score = scoreOf(word, counts, blanks, left);
      if (score >= 0) found.push({ word, score });
    }
    return reply(found, rack, rows);
  };
}

export function trie(words) {
  const root = { word: "", next: new Map() };
  for (const word of words) {
    let node = root;
    for (let at = 0; at < word.length; at++) {
      const letter = word.charCodeAt(at) - A;
      if (!node.next.has(letter)) node.next.set(letter, { word: "", next: new Map() });
      node = node.next.get(letter);
    }
    node.word = word;
  }
  return (rack, rows) => {
    const { counts, blanks } = readRack(rack);
    const found = [];
    (function walk(node, blanksLeft, score) {
      if (node.word) found.push({ word: node.word, score });
      for (const [letter, child] of node.next) {
        if (counts[letter] > 0) {
          counts[letter]--;
          walk(child, blanksLeft, score + VALUES[letter]);
          counts[letter]++;
        } else if (blanksLeft > 0) {
          walk(child, blanksLeft - 1, score);
        }
      }
    })(root, blanks, 0);
    return reply(found, rack, rows);
  };
}

/** Fills the blanks in every way, and looks up every subset of the letters by its sorted spelling. */
export function lookUps(words) {
  const anagrams = Map.groupBy(words, (word) => [...word].sort().join(""));
  return (rack, rows) => {
    const { counts, blanks } = readRack(rack);
    const filled = counts.slice();
    const matches = new Set();
    function subsets(from, key) {
      for (const word of anagrams.get(key) ?? []) matches.add(word);
      for (let letter = from; letter < 26; letter++) {
        if (!filled[letter]) continue;
        filled[letter]--;
        subsets(letter, key + String.fromCharCode(A + letter));
        filled[letter]++;
      }
    }
    (function fill(from, left) {
      if (!left) return subsets(0, "");
      for (let letter = from; letter < 26; letter++) {
        filled[letter]++;
        fill(letter, left - 1);
        filled[letter]--;
      }
    })(0, blanks);
    const left = new Int8Array(26);
    return reply(
      [...matches].map((word) => ({ word, score: scoreOf(word, counts, blanks, left) })),
      rack,
      rows,
    );
  };
}
