"""Small word lists, and phrases from them, for property tests."""

from hypothesis import strategies as st

small_lists = st.lists(st.text("abcя", min_size=1, max_size=3), min_size=1, max_size=12)


def phrase_from(listed):
    """Return a strategy for phrases of one to four of these words."""
    return st.lists(st.sampled_from(listed), min_size=1, max_size=4)
