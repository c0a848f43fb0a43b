// Listens to a field that picks files.

import { inputById } from "./dom.js";

/** Hands on each file that is chosen in a picker. @param {string} id @param {(file: File) => unknown} take */
export function listenToPicker(id, take) {
  const picker = inputById(id);
  const takePicked = () => {
    for (const file of picker.files ?? []) take(file);
    // Or choosing the same file again, after mending it, would be no change.
    picker.value = "";
  };
  picker.addEventListener("change", takePicked);
}
