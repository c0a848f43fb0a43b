// The peer of the move benchmark: Appel and Jacobson's generator, on a trie in typed arrays. It follows the same rules,
// counts every move and scores each as it is found. Only those that could be among the best are made into objects.

const SIZE = 15;
const ALL = (1 << 26) - 1;
const WORD_END = 1 << 26;

function countBits(bits) {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** A node has a bit for each child and one for a word's end. Its children lie together, from `firsts[node]` on. */
function buildTrie(words) {
  const [bits, firsts, queue] = [[], [], [[0, words.length, 0]]];
  for (const [start, end, depth] of queue) {
    let [mask, at] = [0, start];
    firsts.push(queue.length);
    if (words[at].length === depth) [mask, at] = [WORD_END, at + 1];
    while (at < end) {
      const [from, code] = [at, words[at].charCodeAt(depth)];
      while (at < end && words[at].charCodeAt(depth) === code) at++;
      mask |= 1 << (code - 97);
      queue.push([from, at, depth + 1]);
    }
    bits.push(mask);
  }
  return [Int32Array.from(bits), Int32Array.from(firsts)];
}

export function trieGenerator(words, premiums, tileValues) {
  const [bits, firsts] = buildTrie(words);
  const values = Int32Array.from({ length: 26 }, (_, letter) => tileValues[String.fromCharCode(97 + letter)]);
  const times = (marks) => premiums.map((row) => Int32Array.from(row, (mark) => marks[mark] ?? 1));
  const [letterTimes, wordTimes] = [times({ d: 2, t: 3 }), times({ D: 2, T: 3 })];
  const child = (node, letter) =>
    bits[node] & (1 << letter) ? firsts[node] + countBits(bits[node] & ((1 << letter) - 1)) : 0;

  // The state of one search: the rack, and then the line that is being tried.
  const [held, spare] = [new Int32Array(26), new Int32Array(26)];
  const [line, points, allowed, crossPoints] = Array.from({ length: 4 }, () => new Int32Array(SIZE + 1));
  const [word, laid, weights] = Array.from({ length: 3 }, () => new Int32Array(SIZE));
  let [heldBits, blanks, blanksUsed, number, down, anchor, total, limit] = [0, 0, 0, 0, false, 0, 0, 0];
  let [best, enough] = [[], -1];

  function score(start, end, length) {
    let multiplier = 1;
    let own = 0;
    let sum = 0;
    let count = 0;
    for (let at = start; at < end; at++) {
      if (line[at] < 0) multiplier *= wordTimes[number][at];
      else own += points[at];
    }
    for (let at = start, place = length - (end - start); at < end; at++, place++) {
      if (line[at] >= 0) continue;
      const across = crossPoints[at] < 0 ? 0 : wordTimes[number][at];
      weights[count] = letterTimes[number][at] * (multiplier + across);
      laid[count] = word[place];
      sum += weights[count++] * values[word[place]] + across * crossPoints[at];
    }
    // Each blank goes on the copy where it loses least.
    for (let blank = 0; blank < blanksUsed; blank++) {
      let lightest = -1;
      for (let at = 0; at < count; at++) {
        if (laid[at] === spare[blank] && (lightest < 0 || weights[at] < weights[lightest])) lightest = at;
      }
      sum -= weights[lightest] * values[spare[blank]];
      laid[lightest] = -1;
    }
    return sum + own * multiplier + (count === 7 ? 50 : 0);
  }

  function record(end, length, played) {
    if (down && played === 1 && crossPoints[anchor] >= 0) return;
    total++;
    const scored = score(end - length, end, length);
    if (scored <= enough) return;
    const text = String.fromCharCode(...word.subarray(0, length).map((letter) => letter + 65));
    let place = best.length;
    while (place && best[place - 1].score < scored) place--;
    best.splice(place, 0, { down, number, start: end - length, word: text, score: scored });
    if (best.length > limit) best.pop();
    if (best.length === limit) enough = best[limit - 1].score;
  }

  function take(letter) {
    if (!held[letter]) spare[blanksUsed++] = letter;
    else if (!--held[letter]) heldBits ^= 1 << letter;
  }

  function giveBack(letter, blanksBefore) {
    if (blanksUsed > blanksBefore) blanksUsed--;
    else if (!held[letter]++) heldBits |= 1 << letter;
  }

  function extend(node, at, length, played) {
    if (line[at] >= 0) {
      const next = child(node, line[at]);
      word[length] = line[at];
      if (next) extend(next, at + 1, length + 1, played);
      return;
    }
    if (at > anchor && length > 1 && bits[node] & WORD_END) record(at, length, played);
    const before = blanksUsed;
    for (let options = bits[node] & allowed[at] & (before < blanks ? ALL : heldBits); options; options &= options - 1) {
      const letter = 31 - Math.clz32(options & -options);
      word[length] = letter;
      take(letter);
      extend(child(node, letter), at + 1, length + 1, played + 1);
      giveBack(letter, before);
    }
  }

  function leftPart(node, length, room) {
    if (bits[node] & allowed[anchor]) extend(node, anchor, length, length);
    const before = blanksUsed;
    for (let options = room && bits[node] & (before < blanks ? ALL : heldBits); options; options &= options - 1) {
      const letter = 31 - Math.clz32(options & -options);
      word[length] = letter;
      take(letter);
      leftPart(child(node, letter), length + 1, room - 1);
      giveBack(letter, before);
    }
  }

  /** Sets what a square allows, from the tiles of the line that crosses it, which begins at `origin`. */
  function crossCheck(at, tiles, worth, origin, step) {
    let first = number;
    let last = number;
    let sum = 0;
    let node = 0;
    while (first && tiles[origin + (first - 1) * step] >= 0) sum += worth[origin + --first * step];
    while (last < SIZE - 1 && tiles[origin + (last + 1) * step] >= 0) sum += worth[origin + ++last * step];
    allowed[at] = first === last ? ALL : 0;
    crossPoints[at] = first === last ? -1 : sum;
    if (first === last) return;
    for (let place = first; place < number; place++) {
      node = child(node, tiles[origin + place * step]);
      if (!node) return;
    }
    for (let options = bits[node] & ALL; options; options &= options - 1) {
      let next = child(node, 31 - Math.clz32(options & -options));
      for (let place = number + 1; next && place <= last; place++) next = child(next, tiles[origin + place * step]);
      if (next && bits[next] & WORD_END) allowed[at] |= options & -options;
    }
  }

  function searchLine(size) {
    let room = 0;
    for (anchor = 0; anchor < SIZE; anchor++) {
      const followsTile = anchor && line[anchor - 1] >= 0;
      if (line[anchor] >= 0 || !(crossPoints[anchor] >= 0 || followsTile || line[anchor + 1] >= 0)) {
        room = line[anchor] >= 0 ? 0 : room + 1;
        continue;
      }
      if (followsTile) {
        let [start, node, length] = [anchor, 0, 0];
        while (start && line[start - 1] >= 0) start--;
        do {
          word[length] = line[start + length];
          node = child(node, word[length++]);
        } while (node && start + length < anchor);
        if (node) extend(node, anchor, length, 0);
      } else if (allowed[anchor] & (blanks ? ALL : heldBits)) {
        leftPart(0, 0, Math.min(room, size - 1));
      }
      room = 0;
    }
  }

  /** For a grid that has tiles on it. */
  return (rack, grid, wanted) => {
    const codes = Int32Array.from(grid.join(""), (char) => char.charCodeAt(0));
    const tiles = codes.map((code) => (code === 46 ? -1 : (code | 32) - 97));
    const worth = codes.map((code) => (code >= 65 && code <= 90 ? values[code - 65] : 0));
    held.fill(0);
    [heldBits, blanks, total, limit, best, enough] = [0, 0, 0, wanted, [], -1];
    for (const tile of rack) {
      if (tile === "?") blanks++;
      else giveBack(tile.charCodeAt(0) - 97, 0);
    }
    line[SIZE] = -1;
    for (down of [false, true]) {
      const [along, aside] = down ? [SIZE, 1] : [1, SIZE];
      for (number = 0; number < SIZE; number++) {
        for (let at = 0; at < SIZE; at++) {
          const square = number * aside + at * along;
          line[at] = tiles[square];
          points[at] = worth[square];
          if (line[at] < 0) crossCheck(at, tiles, worth, at * along, aside);
        }
        searchLine(rack.length);
      }
    }
    return JSON.stringify({ total, moves: best });
  };
}
