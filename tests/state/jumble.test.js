// Tests the Jumble view's state and picture against the real solver, by example and over seeded sequences of events.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as clue from "../../site/js/features/jumble/clue-state.js";
import { bestAnswer, clueWord, picture } from "../../site/js/features/jumble/display.js";
import { squaresOf } from "../../site/js/features/jumble/known-letters.js";
import * as jumble from "../../site/js/features/jumble/state.js";
import { typedInto } from "../../site/js/features/jumble/typed-answer.js";
import { moreAsked } from "../../site/js/features/phrases/answer-state.js";
import { AWKWARD, chance, differing, frozen, reloaded, seeds } from "./chance.js";
import { startSolver } from "./solver.js";

const DAILY =
  "clue1=thalc&circles1=2.4.5&clue2=segus&circles2=1.3.4" +
  "&clue3=retoat&circles3=1.2.4&clue4=meiner&circles4=2.3.5&shape=5+7";
const SMALL = "clue1=dragne&circles1=1.2.3&clue2=storef&circles2=3.4&shape=5";
const solver = startSolver();
after(solver.stop);

/** The view without its page. Replies come only when a test lets them. */
class Puzzle {
  answered;
  busy = false;

  constructor(link) {
    this.state = frozen(jumble.fromLink(new URLSearchParams(link)));
  }

  get picture() {
    return picture(this.state, this.answered, this.busy);
  }

  do(change, ...details) {
    this.state = frozen(change(this.state, ...details));
    return this;
  }

  clue(row, change, ...details) {
    return this.do(jumble.clueChanged, row, (old) => change(old, ...details));
  }

  moveOn() {
    return this.do(jumble.answerPassed, bestAnswer(this.state, this.answered?.reply));
  }

  async reply(busy = false) {
    const reply = await solver.ask(jumble.request(this.state));
    this.do(jumble.withReply, reply, busy);
    this.answered = { asked: this.state, reply };
    this.busy = busy;
  }

  /** The first reply may change the request, as it moves typed circles or reveals a letter. */
  async settle() {
    for (let replies = 0; replies < 3; replies++) await this.reply();
    return this;
  }

  async type(row, ...texts) {
    for (const text of texts) await this.clue(row, clue.typed, text).settle();
    return this.state.clues[row].circles;
  }
}

const keyByKey = (text, from = 1) => [...text].map((_, at) => text.slice(0, at + 1)).slice(from - 1);
const lettersOf = (squares, key) => squares.map((square) => square[key]).join("");

/** Everything that the visitor has entered, each under a name of its own. */
function entries({ clues, fields, known }) {
  const all = { ...fields, rows: clues.length };
  for (const [row, { scramble, circles, pick, shown }] of clues.entries()) {
    Object.assign(all, { [`scramble ${row}`]: scramble, [`circles ${row}`]: circles });
    Object.assign(all, { [`pick ${row}`]: pick, [`shown ${row}`]: shown });
  }
  for (const [word, pattern] of known.entries()) {
    for (const [place, letter] of [...pattern].entries()) if (letter !== "?") all[`known ${word} ${place}`] = letter;
  }
  return all;
}

const knownAmong = (state, known) =>
  Object.keys(entries({ ...state, known })).filter((name) => name.startsWith("known"));

/** What the final answer's letters come from. */
const sourceOf = ({ clues }) =>
  JSON.stringify(
    clues.flatMap(({ scramble, circles, pick }) => (circles.length ? [clue.lettersIn(scramble), circles, pick] : [])),
  );

/** Each does one thing that the page lets a visitor do, and names the entries that it may change. */
const EVENTS = {
  typeScramble(puzzle, random, row) {
    const now = clue.fieldText(puzzle.state.clues[row]);
    const texts = [
      now + random.pick([..."1234:,a"]),
      now.slice(0, -1),
      "dragne123",
      "tca",
      "",
      random.text(AWKWARD, 4),
    ];
    puzzle.clue(row, clue.typed, random.pick(texts));
    return ["scramble", "circles", "pick", "shown"].map((name) => `${name} ${row}`);
  },
  leaveScramble(puzzle, _random, row) {
    puzzle.clue(row, clue.fieldLeft);
    return [];
  },
  tapSquare(puzzle, random, row) {
    puzzle.clue(row, clue.squareTapped, random.pick(puzzle.picture.clues[row].squares).number);
    return [`circles ${row}`];
  },
  pickAnagram(puzzle, random, row) {
    const { choices } = puzzle.picture.clues[row];
    if (choices.length) puzzle.clue(row, clue.picked, random.pick([...choices, ""]));
    return [`pick ${row}`];
  },
  revealInClue(puzzle, _random, row) {
    if (puzzle.picture.clues[row].canReveal)
      puzzle.clue(row, clue.revealed, clueWord(puzzle.state, puzzle.answered, row));
    return [`shown ${row}`];
  },
  addClue(puzzle) {
    const row = puzzle.state.clues.length;
    if (row < 8) puzzle.do(jumble.clueAdded);
    return ["rows", ...["scramble", "circles", "pick", "shown"].map((name) => `${name} ${row}`)];
  },
  typeShape(puzzle, random) {
    puzzle.do(jumble.edited, { shape: random.pick(["5", "5", "5!", "2 3", "IT'S 5", "", "x", "-5"]) });
    return ["shape"];
  },
  typePin(puzzle, random) {
    puzzle.do(jumble.edited, { pin: random.pick(["", "", "stand", random.text(AWKWARD, 3)]) });
    return ["pin"];
  },
  switchHints(puzzle) {
    puzzle.do(jumble.edited, { hints: !puzzle.state.fields.hints });
    return ["hints"];
  },
  typeKnown(puzzle, random) {
    const squares = squaresOf(puzzle.state.outline ?? []);
    if (!squares.length) return [];
    const first = random.below(squares.length);
    puzzle.do(jumble.knownTyped, first, random.pick([["s"], ["é"], [""], []]));
    return [`known ${squares[first].word} ${squares[first].place}`];
  },
  askForLetter(puzzle) {
    if (puzzle.picture.canReveal) puzzle.do(jumble.letterAsked);
    return [];
  },
  tapQuote(puzzle, random) {
    const { quoted } = puzzle.picture;
    if (quoted.length) puzzle.do(jumble.quoteTapped, random.below(quoted.length));
    return [];
  },
  moveOn(puzzle) {
    const { revealed } = puzzle.state.hinted;
    if (puzzle.picture.canMoveOn && bestAnswer(puzzle.state, puzzle.answered?.reply)) puzzle.moveOn();
    return knownAmong(puzzle.state, revealed);
  },
  goBack(puzzle) {
    const { revealed } = puzzle.state.hinted;
    puzzle.do(jumble.wentBack);
    return knownAmong(puzzle.state, revealed);
  },
  showMore(puzzle) {
    puzzle.do(moreAsked);
    return [];
  },
  async reply(puzzle, random) {
    const before = entries(puzzle.state);
    // Only a scramble that is being typed, or that has numbers in it, is the solver's to take apart.
    const unread = [...puzzle.state.clues.entries()].filter(
      ([, { scramble, typing }]) => typing || /\d/.test(scramble),
    );
    const rewritten = puzzle.state.requote.length ? ["shape"] : [];
    await puzzle.reply(random.below(4) === 0);
    const filled = Object.keys(entries(puzzle.state)).filter((name) => name.startsWith("known") && !before[name]);
    return [...filled, ...rewritten, ...unread.flatMap(([row]) => [`scramble ${row}`, `circles ${row}`])];
  },
};
const MIX = [...Object.keys(EVENTS), ...Array(6).fill("reply"), "askForLetter", "askForLetter", "revealInClue"];

/** What each event of many seeded sequences left. */
async function playSequences() {
  const steps = [];
  for (const seed of seeds(300)) {
    const random = chance(seed);
    const puzzle = new Puzzle(SMALL + random.pick(["", "&hints=1", "&hints=1"]));
    for (let step = 0; step < 30; step++) {
      const [name, before] = [random.pick(MIX), puzzle.state];
      const row = random.below(random.pick([2, before.clues.length]));
      const mayChange = await EVENTS[name](puzzle, random, row);
      const after = { state: puzzle.state, picture: puzzle.picture };
      steps.push({ puzzle: after, before, name, row, mayChange, step, where: `seed ${seed}, step ${step}, ${name}` });
    }
  }
  return steps;
}

let played;
async function afterEachEvent(check) {
  played ??= playSequences();
  for (const step of await played) check(step);
}

test("a reload gives every entry back, and the link only the puzzle", () =>
  afterEachEvent(({ puzzle, where }) => {
    const state = jumble.preferred(reloaded(jumble, puzzle.state), { hints: String(puzzle.state.fields.hints) });
    assert.deepEqual(entries(state), entries(puzzle.state), where);
    assert.deepEqual([state.hinted, state.requote], [puzzle.state.hinted, puzzle.state.requote], where);
    assert.deepEqual(state.reach, puzzle.state.reach, where);
    for (const key of jumble.toLink(puzzle.state).keys())
      assert.match(key, /^(clue\d|circles\d|shape|requote)$/, where);
  }));

test("no event changes an entry that is not its own, but revealed letters go with the puzzle that gave them", () =>
  afterEachEvent(({ puzzle: { state }, before, mayChange, where }) => {
    const lengths = ({ outline }) => String(squaresOf(outline ?? []).map(({ word }) => word));
    const isAnother = sourceOf(before) !== sourceOf(state) || (before.outline && lengths(before) !== lengths(state));
    const gone = isAnother ? knownAmong(before, before.hinted.revealed) : [];
    const changed = differing(entries(before), entries(state));
    assert.deepEqual(
      changed.filter((name) => ![...mayChange, ...gone].includes(name)),
      [],
      where,
    );
    if (!isAnother) return;
    assert.deepEqual(
      gone.filter((name) => entries(state)[name]),
      [],
      where,
    );
    assert.deepEqual([state.hinted.revealed, state.hinted.passed], [[], []], where);
  }));

test("hints never leave the reader with letters that they cannot take back", () =>
  afterEachEvent(({ puzzle: { state, picture }, where }) => {
    if (state.fields.hints && state.hinted.revealed.length) assert.ok(picture.offersHints && picture.canGoBack, where);
  }));

test("hints show no letter that was not asked for", async () => {
  let asked;
  const revealed = { final: 0, clues: 0 };
  await afterEachEvent(({ puzzle, before, name, row, step, where }) => {
    if (!step) asked = { final: 0, clues: Array(8).fill(0) };
    if (name === "askForLetter") asked.final++;
    if (name === "revealInClue") asked.clues[row]++;
    const known = (state) => state.known.join("").replaceAll("?", "").length;
    const given = name === "typeKnown" ? 0 : Math.max(known(puzzle.state) - known(before), 0);
    asked.final -= given;
    revealed.final += given;
    assert.ok(asked.final >= 0, where);
    if (!puzzle.state.fields.hints) return;

    const { clues, squares, list, near, hint } = puzzle.picture;
    assert.deepEqual([list.answers, near, lettersOf(squares, "likely")], [[], [], ""], where);
    for (const [place, { squares, choices, pick }] of clues.entries()) {
      assert.deepEqual([choices, pick], [[], ""], where);
      assert.ok(lettersOf(squares, "letter").length <= asked.clues[place], where);
      revealed.clues += lettersOf(squares, "letter").length;
    }
    const start = hint.match(/begins (.*?)\./)?.[1].replaceAll(" ", "") ?? "";
    assert.ok(lettersOf(squares, "known").toUpperCase().startsWith(start), where);
  });
  // Or the sequences have not reached what this is about.
  assert.ok(revealed.final > 50 && revealed.clues > 50, JSON.stringify(revealed));
});

test("typed numbers replace the circles of a scramble that is typed or pasted over", async () => {
  assert.deepEqual(await new Puzzle(DAILY).type(0, ...keyByKey("rseds12")), [1, 2]);
  assert.deepEqual(await new Puzzle(DAILY).type(0, "thalc:2,4,5"), [2, 4, 5]);
  assert.deepEqual(await new Puzzle(DAILY).type(0, "thalc:1"), [1]);
  assert.deepEqual(await new Puzzle(DAILY).type(0, ...keyByKey("strawberry:10")), [10]);
});

test("numbers typed at the end add to the circles, and deleting them takes only those off", async () => {
  const puzzle = new Puzzle(DAILY);
  assert.deepEqual(await puzzle.type(0, "thalc1"), [1, 2, 4, 5]);
  assert.deepEqual(await puzzle.type(0, "thalc"), [2, 4, 5]);
  assert.deepEqual(await puzzle.type(0, "thalx", "thalc"), [2, 4, 5]);
});

test("a scramble that is left before the solver has read it is still read as typed", async () => {
  const puzzle = await new Puzzle(DAILY).clue(0, clue.typed, "RSEDS12").clue(0, clue.fieldLeft).settle();
  assert.deepEqual(puzzle.state.clues[0], { ...clue.BLANK_CLUE, scramble: "RSEDS", circles: [1, 2] });
});

test("with no reply, the squares and circles are the link's", () => {
  const drawn = new Puzzle(DAILY.replace("circles1=2.4.5", "circles1=2.999")).picture.clues.map(({ squares }) =>
    squares.map(({ number, isCircled }) => (isCircled ? `(${number})` : number)).join(""),
  );
  assert.deepEqual(drawn, ["1(2)345(999)", "(1)2(3)(4)5", "(1)(2)3(4)56", "1(2)(3)4(5)6"]);
});

test("the squares show the words that the best answer relies on", async () => {
  const { clues, list } = (await new Puzzle(SMALL).settle()).picture;
  assert.deepEqual(list.answers[0].words, ["stand"]);
  assert.deepEqual(
    clues.slice(0, 2).map(({ squares }) => lettersOf(squares, "letter")),
    ["danger", "foster"],
  );
});

test("known letters wait out a shape that is half retyped", async () => {
  const puzzle = await new Puzzle(`${DAILY}&known=r????,??a`).settle();
  for (const shape of ["5 7!", "5", "", "2", "5 7"]) {
    await puzzle.do(jumble.edited, { shape }).settle();
    assert.ok(puzzle.picture.errors.every(({ field }) => field !== "known"));
  }
  assert.equal(lettersOf(puzzle.picture.squares, "known"), "ra");
});

test("a reveal gives the first letter that is not known, and waits for the search to end", async () => {
  const puzzle = await new Puzzle(`${DAILY}&hints=1&known=roman`).settle();
  await puzzle.do(jumble.letterAsked).do(jumble.letterAsked).reply(true);
  assert.deepEqual(puzzle.state.known, ["roman"]);
  assert.deepEqual((await puzzle.settle()).state.known, ["roman", "ch"]);
});

test("a letter asked of one puzzle is not given of another", async () => {
  const puzzle = await new Puzzle(`${DAILY}&hints=1`).settle();
  await puzzle.do(jumble.letterAsked).do(jumble.edited, { shape: "7 5" }).settle();
  assert.deepEqual(puzzle.state.known, []);
});

test("a wrong letter is not blamed on a pun", async () => {
  for (const known of ["z", "gg", "hhh", "ms,ng"]) {
    const puzzle = await new Puzzle(`${DAILY}&hints=1&known=${known}`).settle();
    assert.match(puzzle.picture.hint, /^Your letters fit no answer/);
  }
});

test("taps put quotation marks in the shape, however fast they come", async () => {
  const puzzle = await new Puzzle(DAILY).settle();
  puzzle.do(jumble.quoteTapped, 1).do(jumble.quoteTapped, 0).do(jumble.quoteTapped, 1);
  assert.deepEqual(puzzle.picture.quoted, [true, false]);
  await puzzle.settle();
  assert.deepEqual([puzzle.state.fields.shape, puzzle.picture.quoted], ['"5" 7', [true, false]]);
  assert.equal((await puzzle.do(jumble.quoteTapped, 0).settle()).state.fields.shape, "5 7");
});

test("a guess is still called one after its own letters have ruled its rivals out", async () => {
  const puzzle = await new Puzzle(`${DAILY}&hints=1`).settle();
  for (let letters = 0; letters < 4; letters++) await puzzle.do(jumble.letterAsked).settle();
  assert.equal(puzzle.picture.hint, "The best answer begins R O M A. It is only a guess.");
});

test("moving on takes back the revealed letters, keeps the typed ones, and can go back", async () => {
  const puzzle = await new Puzzle(`${DAILY}&hints=1&known=,charges`).settle();
  await puzzle.do(jumble.letterAsked).settle();
  await puzzle.moveOn().settle();
  assert.deepEqual(puzzle.state.known, ["", "charges"]);
  assert.doesNotMatch(JSON.stringify(jumble.progressOf(puzzle.state)), /roman/);
  assert.match((await puzzle.do(jumble.letterAsked).settle()).picture.hint, /^The next answer begins M\./);
  await puzzle.do(jumble.wentBack).settle();
  assert.deepEqual((await puzzle.do(jumble.letterAsked).settle()).state.known, ["r", "charges"]);
  while (puzzle.picture.canMoveOn) await puzzle.moveOn().settle();
  assert.equal(puzzle.picture.hint, "That was the last answer.");
  while (puzzle.picture.canGoBack) await puzzle.do(jumble.wentBack).settle();
  assert.equal((await puzzle.do(jumble.letterAsked).settle()).state.known[0], "r");
});

test("correcting a circle takes back the letters that the wrong one gave", async () => {
  const puzzle = await new Puzzle(`${DAILY.replace("2.4.5", "2.3.5")}&hints=1`).settle();
  for (let letters = 0; letters < 3; letters++) await puzzle.do(jumble.letterAsked).settle();
  assert.equal(puzzle.state.known[0].length, 3);
  await puzzle.clue(0, clue.squareTapped, 3).clue(0, clue.squareTapped, 4).settle();
  assert.deepEqual([puzzle.state.known, puzzle.picture.canReveal], [[], true]);
});

test("every answer that is hinted at uses the clue's word that has been revealed", async () => {
  const puzzle = await new Puzzle(`${SMALL}&hints=1&shown1=danger`).settle();
  const used = [];
  for (; puzzle.picture.canMoveOn; await puzzle.moveOn().settle()) {
    used.push(bestAnswer(puzzle.state, puzzle.answered.reply).clues[0]);
  }
  assert.ok(used.length > 1);
  assert.deepEqual([...new Set(used)], ["danger"]);
});

test("an answer is typed as it is written", () => {
  const typed = (outline, text, first = 0) =>
    typedInto(outline, first, text)
      .map((letter) => letter || "?")
      .join("");
  for (const text of ["hot under the collar", "hotunderthecollar", "hot-under collar", "hot, under. the  collar!"]) {
    assert.equal(typed([3, 5, "the", 6], text), "hotundercollar", text);
  }
  assert.equal(typed([3, "the", 6], "hot theory"), "hottheory");
  assert.equal(typed([3, "the", 6], "hot the theory"), "hottheory");
  assert.equal(typed(["it's", "a", 2, "&", 2], "it’s a go & be"), "gobe");
  assert.equal(typed([3, "of", "a", 4], "t of a kind", 2), "tkind");
  assert.deepEqual(
    ["r?m", "r_m", "r.m"].map((text) => typed([5], text)),
    ["r?m", "r?m", "r?m"],
  );
});
