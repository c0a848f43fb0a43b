"""Say what kind of animal or plant a sense is, where WordNet's definition leaves that to its place in the hierarchy.

It defines a vedalia only as "native to Australia; introduced elsewhere to control scale insects".
"""

import re
from collections.abc import Iterator

from tools.derive.wordnet import ANIMALS, PLANTS, Synset, WordNet

# A definition that begins so has no noun for the thing itself.
_HAS_NO_SUBJECT = re.compile(
    r"(native|of|in|found|having|has|have|used|feeds?|lives?|widely distributed|occurs?|grows?|grown|"
    r"common in|similar|from|with|attacks|inhabits|valued|considered|noted|characterized|formerly)\b"
)


def _broader(wordnet: WordNet, sense: Synset) -> Iterator[Synset]:
    """Yield what a sense is a kind of, and what that is a kind of, and so on."""
    while sense.kinds:
        sense = wordnet.nouns[sense.kinds[0]]
        yield sense


def unsaid_kind(wordnet: WordNet, sense: Synset) -> str:
    """Return words to put before a definition, such as "a kind of ladybug (beetle); ", or "" if it needs none."""
    if sense.topic not in (ANIMALS, PLANTS) or not sense.kinds or not _HAS_NO_SUBJECT.match(sense.definition):
        return ""
    kind, broader, *_ = [other.words[0].replace("_", " ") for other in _broader(wordnet, sense)]
    # A name of several words is a technical one, such as "percoid fish", which explains nothing.
    return f"a kind of {kind}; " if " " in broader else f"a kind of {kind} ({broader}); "
