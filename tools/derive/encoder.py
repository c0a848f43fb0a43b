"""Turn texts into vectors with the sentence encoder all-MiniLM-L6-v2. The scripts that use it need these packages:

pip install huggingface_hub==1.33.0 numpy==2.4.6 onnxruntime==1.32.0 tokenizers==0.22.1
"""

from importlib import import_module
from typing import Any

_MODEL = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_MOST_TOKENS = 40


class Encoder:
    """The model, which is downloaded if it is not cached, and runs on one thread."""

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

    def vector(self, text: str) -> Any:
        """Return a text's vector, of length 1.

        Texts go one at a time, as in a batch this model's rounding depends on the others.
        """
        tokens = self._numpy.array([self._tokenizer.encode(text).ids])
        inputs = {"input_ids": tokens, "attention_mask": tokens * 0 + 1, "token_type_ids": tokens * 0}
        batch, *_ = self._session.run(None, inputs)
        (token_vectors,) = batch
        mean = token_vectors.mean(axis=0)
        return mean / self._numpy.linalg.norm(mean)
