"""The games that the solver knows: their boards, their tiles and their rules.

All that tells one game from another is in its entry of `GAMES`, so another game takes one more entry.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY
from types import MappingProxyType
from typing import Annotated

from solver.options import Choice, Unsaid
from solver.record import Record
from solver.tiles.end_rules import END_RULES, EndRule, GoingOut, OneMoreTurn
from solver.tiles.sets import TileSet, read_bag


class GameRules(Record):
    """One game's board, tiles and rules. The defaults are Scrabble's."""

    label: str
    """Its name, as it is shown to a person."""
    quarter: str
    """The rows of the top left of its board, with the centre row and column. They decide the board's size.

    `d`, `t` and `q` multiply a letter by 2, 3 and 4, and their capitals a word.
    """
    bags: Mapping[str, str]
    """The tiles for each language, as `read_bag` takes them, in the order of its alphabet."""
    bonus: int
    """The points for playing a full rack."""
    blanks: int = 2
    rack_size: int = 7
    least_to_exchange: int = 7
    """The fewest tiles that the bag may have for an exchange."""
    end: str = GoingOut.name
    """The name of its end rule. `end_rule` is the rule itself."""
    usage: str = "international"
    """The English words that it usually allows."""
    has_random_boards: bool = False
    """Whether it may also be played with the premium squares scattered at random."""
    _: KW_ONLY
    least_to_exchange_in: Mapping[str, int] = MappingProxyType({})
    """`least_to_exchange`, for each language that has a rule of its own."""
    passes_to_end: int = 2
    """How many passes running end the game."""

    @property
    def premiums(self) -> list[str]:
        """The rows of the whole board, made by mirroring `quarter` about its last column and its last row."""
        top = [row + row[-2::-1] for row in self.quarter.split()]
        return top + top[-2::-1]

    @property
    def board_size(self) -> int:
        """How many squares each side of the board has."""
        return len(self.premiums)

    @property
    def end_rule(self) -> EndRule:
        """How the game ends, and what the tiles that are left then count."""
        return END_RULES[self.end](self.passes_to_end)

    def tile_set(self, language: str) -> TileSet:
        """Return the game's tiles in a language. Raise a KeyError if it is not played in that language."""
        values, counts = read_bag(self.bags[language])
        return TileSet(values, counts, self.bonus, self.blanks, self.rack_size)


GAMES = {
    "scrabble": GameRules(
        "Scrabble",
        "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D",
        {
            "en": """a 9/1, b 2/3, c 2/3, d 4/2, e 12/1, f 2/4, g 3/2, h 2/4, i 9/1, j 1/8, k 1/5, l 4/1, m 2/3, n 6/1,
                o 8/1, p 2/3, q 1/10, r 6/1, s 4/1, t 6/1, u 4/1, v 2/4, w 2/4, x 1/8, y 2/4, z 1/10""",
            "fr": """a 9/1, b 2/3, c 2/3, d 3/2, e 15/1, f 2/4, g 2/2, h 2/4, i 8/1, j 1/8, k 1/10, l 5/1, m 3/2, n 6/1,
                o 6/1, p 2/3, q 1/8, r 6/1, s 6/1, t 6/1, u 6/1, v 2/4, w 1/10, x 1/10, y 1/10, z 1/10""",
            "de": """a 5/1, ä 1/6, b 2/3, c 2/4, d 4/1, e 15/1, f 2/4, g 3/2, h 4/2, i 6/1, j 1/6, k 2/4, l 3/2, m 4/3,
                n 9/1, o 3/2, ö 1/8, p 1/4, q 1/10, r 6/1, s 7/1, t 6/1, u 6/1, ü 1/6, v 1/6, w 1/3, x 1/8, y 1/10,
                z 1/3""",
            "es": """a 12/1, b 2/3, c 4/3, ch 1/5, d 5/2, e 12/1, f 1/4, g 2/2, h 2/4, i 6/1, j 1/8, l 4/1, ll 1/8,
                m 2/3, n 5/1, ñ 1/8, o 9/1, p 2/3, q 1/5, r 5/1, rr 1/8, s 6/1, t 4/1, u 5/1, v 1/4, x 1/8, y 1/4,
                z 1/10""",
            "nl": """a 6/1, b 2/3, c 2/5, d 5/2, e 18/1, f 2/4, g 3/3, h 2/4, i 4/1, j 2/4, k 3/3, l 3/3, m 3/3, n 10/1,
                o 6/1, p 2/3, q 1/10, r 5/2, s 5/2, t 5/2, u 3/4, v 2/4, w 2/5, x 1/8, y 1/8, z 2/4""",
            "pl": """a 9/1, ą 1/5, b 2/3, c 3/2, ć 1/6, d 3/2, e 7/1, ę 1/5, f 1/5, g 2/3, h 2/3, i 8/1, j 2/3, k 3/2,
                l 3/2, ł 2/3, m 3/2, n 5/1, ń 1/7, o 6/1, ó 1/5, p 3/2, r 4/1, s 4/1, ś 1/5, t 3/2, u 2/3, w 4/1, y 4/2,
                z 5/1, ź 1/9, ż 1/5""",
            "tr": """a 12/1, b 2/3, c 2/4, ç 2/4, d 2/3, e 8/1, f 1/7, g 1/5, ğ 1/8, h 1/5, ı 4/2, i 7/1, j 1/10, k 7/1,
                l 7/1, m 4/2, n 5/1, o 3/2, ö 1/7, p 1/5, r 6/1, s 3/2, ş 2/4, t 5/1, u 3/2, ü 2/3, v 1/7, y 2/3,
                z 2/4""",
        },
        bonus=50,
        least_to_exchange_in={"es": 1},
    ),
    "wwf": GameRules(
        "Words With Friends",
        "...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D....",
        {
            "en": """a 9/1, b 2/4, c 2/4, d 5/2, e 13/1, f 2/4, g 3/3, h 4/3, i 8/1, j 1/10, k 1/5, l 4/2, m 2/4, n 5/2,
                o 8/1, p 2/4, q 1/10, r 6/1, s 5/1, t 7/1, u 4/2, v 2/5, w 2/4, x 1/8, y 2/3, z 1/10""",
        },
        bonus=35,
        least_to_exchange=1,
        passes_to_end=3,
        usage="american",
    ),
    "wwf-small": GameRules(
        "WWF small board",
        "t.T... .D...D T.d.d. ...t.. ..d... .D....",
        # How many there are of each tile is not known.
        {
            "en": """a ?/1, b ?/4, c ?/4, d ?/2, e ?/1, f ?/4, g ?/3, h ?/3, i ?/1, j ?/10, k ?/5, l ?/2, m ?/4, n ?/2,
                o ?/1, p ?/4, q ?/10, r ?/1, s ?/1, t ?/1, u ?/2, v ?/5, w ?/4, x ?/8, y ?/3, z ?/10""",
        },
        bonus=35,
        passes_to_end=3,
        usage="american",
    ),
    "wordfeud": GameRules(
        "Wordfeud",
        "t...T..d .d...t.. ..D...d. ...t...D T...D.d. .t...t.. ..d.d... d..D....",
        {
            "en": """a 10/1, b 2/4, c 2/4, d 5/2, e 12/1, f 2/4, g 3/3, h 3/4, i 9/1, j 1/10, k 1/5, l 4/1, m 2/3,
                n 6/1, o 7/1, p 2/4, q 1/10, r 6/1, s 5/1, t 7/1, u 4/2, v 2/4, w 2/4, x 1/8, y 2/4, z 1/10""",
            "nl": """a 7/1, b 2/4, c 2/5, d 5/2, e 18/1, f 2/4, g 3/3, h 2/4, i 4/2, j 2/4, k 3/3, l 3/3, m 3/3, n 11/1,
                o 6/1, p 2/4, q 1/10, r 5/2, s 5/2, t 5/2, u 3/2, v 2/4, w 2/5, x 1/8, y 1/8, z 2/5""",
            "sv": """a 9/1, b 2/3, c 1/8, d 5/1, e 8/1, f 2/3, g 3/2, h 2/3, i 5/1, j 1/7, k 3/3, l 5/2, m 3/3, n 6/1,
                o 6/2, p 2/4, r 8/1, s 8/1, t 9/1, u 3/4, v 2/3, x 1/8, y 1/7, z 1/8, å 2/4, ä 2/4, ö 2/4""",
            "no": """a 7/1, b 3/4, c 1/10, d 5/1, e 9/1, f 4/2, g 4/4, h 3/3, i 6/2, j 2/4, k 4/3, l 5/2, m 3/2, n 6/1,
                o 4/3, p 2/4, r 7/1, s 7/1, t 7/1, u 3/4, v 3/5, w 1/10, y 1/8, æ 1/8, ø 2/4, å 2/4""",
            "da": """a 7/1, b 4/3, c 2/8, d 5/2, e 9/1, f 3/3, g 3/3, h 2/4, i 4/3, j 2/4, k 4/3, l 5/2, m 3/4, n 7/1,
                o 5/2, p 2/4, r 7/1, s 6/2, t 6/2, u 3/3, v 3/4, x 1/8, y 2/4, z 1/9, æ 2/4, ø 2/4, å 2/4""",
            "de": """a 5/1, ä 1/6, b 2/3, c 2/4, d 5/1, e 14/1, f 2/4, g 3/2, h 4/2, i 6/1, j 1/6, k 2/4, l 3/2, m 4/3,
                n 9/1, o 3/2, ö 1/8, p 1/5, q 1/10, r 6/1, s 7/1, t 6/1, u 6/1, ü 1/6, v 1/6, w 1/3, x 1/8, y 1/10,
                z 1/3""",
            "es": """a 13/1, b 2/3, c 4/3, ch 1/5, d 5/2, e 13/1, f 1/4, g 2/3, h 2/4, i 6/1, j 1/8, l 4/1, ll 1/8,
                m 2/3, n 6/1, ñ 1/8, o 9/1, p 2/3, q 1/5, r 5/1, rr 1/8, s 7/1, t 4/2, u 5/1, v 1/4, x 1/8, y 1/5,
                z 1/10""",
            "fr": """a 10/1, b 2/3, c 2/3, d 3/2, e 14/1, f 2/4, g 3/2, h 2/4, i 9/1, j 1/8, k 1/10, l 5/2, m 3/2,
                n 6/1, o 6/1, p 2/3, q 1/8, r 6/1, s 6/1, t 6/1, u 6/1, v 2/5, w 1/10, x 1/10, y 1/10, z 1/10""",
        },
        bonus=40,
        passes_to_end=3,
        has_random_boards=True,
    ),
    "crossplay": GameRules(
        "Crossplay",
        "t..T...d .D....t. ....d... T..d...D ..d..t.. ....t..d .t...... d..D.d..",
        {
            "en": """a 9/1, b 2/4, c 2/3, d 4/2, e 12/1, f 2/4, g 3/4, h 3/3, i 8/1, j 1/10, k 1/6, l 4/2, m 2/3, n 5/1,
                o 8/1, p 2/3, q 1/10, r 6/1, s 5/1, t 6/1, u 3/2, v 2/6, w 2/5, x 1/8, y 2/4, z 1/10""",
        },
        bonus=40,
        blanks=3,
        end=OneMoreTurn.name,
        usage="american",
    ),
    "super": GameRules(
        "Super Scrabble",
        """Q..d...T..d .D..t...D.. ..D..q...D. d..T..d...T .t..D...t.. ..q..D...d.
        ...d..D...d T......D... .D..t...t.. ..D..d...d. d..T..d...D""",
        {
            "en": """a 16/1, b 4/3, c 6/3, d 8/2, e 24/1, f 4/4, g 5/2, h 5/4, i 13/1, j 2/8, k 2/5, l 7/1, m 6/3,
                n 13/1, o 15/1, p 4/3, q 2/10, r 13/1, s 10/1, t 15/1, u 7/1, v 3/4, w 4/4, x 2/8, y 4/4, z 2/10""",
        },
        bonus=50,
        blanks=4,
    ),
}

GameName = Annotated[str, Choice("the game, which decides the tiles, the bonus and the board", "tile set", GAMES)]
USUAL_GAME = Unsaid("scrabble")
"""The game of a request that names none. In a language that Scrabble lacks, it means the first game that has it."""


def games_in(language: str) -> list[str]:
    """Return the names of the games that have tiles in a language."""
    return [name for name, rules in GAMES.items() if language in rules.bags]
