// The state of Study's front page, and the functions of its `Model`, which ui/view.js describes. The page asks no
// question of its own, and draws from the stored cards, so there is nothing to keep or to put in a link.

/**
 * @typedef {object} StudyState
 * @property {string} note what came of saving or reading a file
 * @property {string} refusal why a file was not read
 */

/** Returns the state on arrival. @returns {StudyState} */
export const fromLink = () => ({ note: "", refusal: "" });

/** Returns a link with no keys. */
export const toLink = () => new URLSearchParams();

/** Returns no progress. */
export const progressOf = () => ({});

/** Returns the state as it is, as the preferences are read when it is drawn. @param {StudyState} state */
export const preferred = (state) => state;

/** Returns the state that says only this. @param {StudyState} _state @param {Partial<StudyState>} fields */
export const edited = (_state, fields) => ({ ...fromLink(), ...fields });

/** Returns "", as there is no work to keep. */
export const describe = () => "";
