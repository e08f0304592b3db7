"""One dictionary, with every question that can be put to it."""

from solver.api.analytics import Analytics
from solver.api.editing import Editing
from solver.api.games import Games
from solver.api.ladders import LadderQuestions
from solver.db import catalogue
from solver.db.catalogue import DictionaryInfo
from solver.words import Rules, is_word


class Dictionary(LadderQuestions, Games, Analytics, Editing):
    """Get one from `Database.dictionary`. Each call sees the latest revision, and threads may share it."""

    @property
    def name(self) -> str:
        return self._read(lambda snapshot: snapshot.header.name)

    def show(self) -> DictionaryInfo:
        """The dictionary's size, revision, spelling and sources."""
        return self._read(lambda snapshot: catalogue.described(snapshot.query))

    def clear_cache(self) -> None:
        """Free the memory that has been filled by questions. Answers stay the same."""
        self._reader.forget()

    def __len__(self) -> int:
        return self._read(lambda snapshot: snapshot.header.words)

    def __contains__(self, text: str) -> bool:
        return self._read(
            lambda snapshot: (
                is_word(word := snapshot.spelling.normal(text))
                and not snapshot.graph(Rules()).outside([word])
            )
        )

    def __repr__(self) -> str:
        return f"<Dictionary {self._name or '(the default)'}>"
