"""Write closeness.txt, how near each of a word's senses is to the word: `python -m tools.derive.closeness`.

A sentence encoder has learnt a word from everyday text, so it puts the word nearest to the sense that is usually meant.
Its results are committed, since its arithmetic varies with the processor and solver/data/ should not. It needs

    pip install huggingface_hub==1.33.0 numpy==2.4.6 onnxruntime==1.32.0 tokenizers==0.22.1
"""

import re
import tempfile
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from tools.derive.english import PACKAGES
from tools.derive.senses import CLOSENESS
from tools.derive.wordnet import WordNet
from tools.packages import unpack_debian

_MODEL, _REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_MOST_TOKENS, _STEM = 40, 5


class _Encoder:
    def __init__(self) -> None:
        # By name, so that the project's checks run without these packages.
        hub, onnx, tokenizers = map(import_module, ("huggingface_hub", "onnxruntime", "tokenizers"))
        self._numpy = import_module("numpy")
        self._tokenizer = tokenizers.Tokenizer.from_file(
            hub.hf_hub_download(_MODEL, "tokenizer.json", revision=_REVISION)
        )
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        options = onnx.SessionOptions()
        options.intra_op_num_threads = 1
        weights = hub.hf_hub_download(_MODEL, "onnx/model_quantized.onnx", revision=_REVISION)
        self._session = onnx.InferenceSession(weights, options)
        self._vector = cache(self._encode)

    def _encode(self, text: str) -> Any:
        tokens = self._numpy.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": tokens, "attention_mask": tokens * 0 + 1, "token_type_ids": tokens * 0}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / self._numpy.linalg.norm(mean)

    def closeness(self, word: str, definition: str) -> int:
        """A cosine, in hundredths. A definition that repeats the word is near for that alone, so it half counts."""
        without = re.sub(rf"\b{word[:_STEM]}\w*", "", definition)
        return round(sum(50 * float(self._vector(word) @ self._vector(text)) for text in (definition, without)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        unpack_debian(f"wordnet-base={PACKAGES['wordnet-base']}", Path(folder))
        wordnet = WordNet(Path(folder) / "usr" / "share" / "wordnet")
    encoder, lines = _Encoder(), []
    for word, part in sorted(wordnet.bases()):
        senses = wordnet.lower_case_senses(word, part)
        if len(senses) > 1:
            lines.append(" ".join([word, part, *(str(encoder.closeness(word, sense.definition)) for sense in senses)]))
    CLOSENESS.write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(f"Wrote the closeness of the senses of {len(lines):,} words")


if __name__ == "__main__":
    main()
