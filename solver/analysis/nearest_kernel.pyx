# cython: language_level=3, boundscheck=False, wraparound=False, initializedcheck=False, freethreading_compatible=True
"""The search of `nearest.py` again, compiled, where a second lower bound spares nearly every distance.

A string is at least as far from a word as the letters that the word lacks. With a bit for each letter, they
are counted in a few operations.
"""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from array import array

cdef enum:
    FARTHEST = 255
    CODE_POINTS = 0x110000

LONGEST_STRING = 64

cdef struct Nearest:
    int total, words  # the sum of their distances, and their number
    Py_ssize_t adjacent_end


cdef class Words:
    """Numbered by length. It never changes, so threads may share it."""

    cdef list words
    cdef uint32_t[::1] letters
    cdef uint64_t[::1] bags
    cdef Py_ssize_t first_word[FARTHEST + 2]  # of each length
    cdef Py_ssize_t first_letter[FARTHEST + 2]

    def __init__(self, by_length):
        cdef Py_ssize_t number
        cdef int length
        self.words = [word for length in range(1, FARTHEST + 1) for word in by_length.get(length, ())]
        for length in range(1, FARTHEST + 1):
            alike = by_length.get(length, ())
            if not set(map(len, alike)) <= {length}:
                raise ValueError("A word is under another length than its own.")
            self.first_word[length + 1] = self.first_word[length] + len(alike)
            self.first_letter[length + 1] = self.first_letter[length] + len(alike) * length
        self.letters = array("I", map(ord, "".join(self.words) + " "))
        self.bags = array("Q", bytes(8 * (len(self.words) + 1)))
        for length in range(1, FARTHEST + 1):
            for number in range(self.first_word[length], self.first_word[length + 1]):
                self.bags[number] = bag(self.word(number, length), length)

    def nearest(self, strings, int wanted):
        """For each of some strings of one length: the mean distance to the `wanted` nearest, and the words at 1."""
        cdef int length = len(strings[0])
        if not 0 < length <= LONGEST_STRING:
            raise ValueError("The strings are empty, or too long.")
        cdef Words own = Words({length: strings})
        cdef Py_ssize_t count = len(strings), size = len(self.words), done = 0, first, used, number
        # One string adds at most `size` neighbours, so the list is emptied whenever it is past half full.
        cdef Py_ssize_t* adjacent = <Py_ssize_t*>PyMem_Calloc(2 * size + 1, sizeof(Py_ssize_t))
        cdef uint64_t* places = <uint64_t*>PyMem_Calloc(CODE_POINTS, sizeof(uint64_t))
        cdef Nearest* found = <Nearest*>PyMem_Calloc(count, sizeof(Nearest))
        results = []
        try:
            if not (adjacent and places and found):
                raise MemoryError
            while done < count:
                first, used = done, 0
                with nogil:
                    while done < count and used <= size:
                        found[done] = self.search(own.word(done, length), length, wanted, places, adjacent, used)
                        used, done = found[done].adjacent_end, done + 1
                used = 0
                for number in range(first, done):
                    mean = found[number].total / found[number].words if found[number].words else None
                    results.append((mean, [self.words[adjacent[at]] for at in range(used, found[number].adjacent_end)]))
                    used = found[number].adjacent_end
        finally:
            PyMem_Free(adjacent)
            PyMem_Free(places)
            PyMem_Free(found)
        return results

    cdef inline const uint32_t* word(self, Py_ssize_t number, int length) noexcept nogil:
        return &self.letters[self.first_letter[length] + (number - self.first_word[length]) * length]

    cdef Nearest search(
        self, const uint32_t* string, int length, int wanted, uint64_t* places, Py_ssize_t* adjacent, Py_ssize_t used
    ) noexcept nogil:
        """`places` is all zeros before and after. Meanwhile it has a bit for each place of each letter."""
        cdef int tally[FARTHEST + 2]
        cdef int bound = FARTHEST + 1, nearer = 0, gain = 0, other, found, place
        cdef uint64_t letters = bag(string, length)
        cdef Py_ssize_t number, end
        cdef Nearest nearest = Nearest(0, 0, used)
        memset(tally, 0, sizeof(tally))
        for place in range(length):
            places[string[place]] |= <uint64_t>1 << place
        while -bound < gain < bound:
            if 0 < (other := length + gain) <= FARTHEST:
                number, end = self.first_word[other] - 1, self.first_word[other + 1]
                while (number := next_lacking_fewer(&self.bags[0], number + 1, end, letters, bound - max(gain, 0))) < end:
                    if 0 < (found := distance(places, length, self.word(number, other), other)) < bound:
                        if found == 1:
                            adjacent[nearest.adjacent_end] = number
                            nearest.adjacent_end += 1
                        tally[found] += 1
                        nearer += 1
                        # Only a nearer word matters: it beats the last one wanted, or it is a neighbour.
                        while nearer >= wanted and bound > 2:
                            bound -= 1
                            nearer -= tally[bound]
            gain = -gain - (gain >= 0)  # 0, -1, 1, -2, 2...
        for place in range(length):
            places[string[place]] = 0
        for found in range(1, bound + 1):
            nearer = min(tally[found], wanted - nearest.words)
            nearest.total, nearest.words = nearest.total + nearer * found, nearest.words + nearer
        return nearest


cdef Py_ssize_t next_lacking_fewer(
    const uint64_t* bags, Py_ssize_t first, Py_ssize_t count, uint64_t letters, int room
) noexcept nogil:
    cdef uint64_t lacking
    cdef Py_ssize_t number
    cdef int spare
    for number in range(first, count if room > 0 else 0):
        lacking = letters & ~bags[number]
        for spare in range(room - 1):
            lacking &= lacking - 1  # which clears one bit
        if not lacking:
            return number
    return count


cdef uint64_t bag(const uint32_t* letters, int length) noexcept nogil:
    """A repeated letter takes another bit. That letters may share one only weakens the bound."""
    cdef uint64_t bits = 0
    cdef int place, earlier
    cdef uint32_t bit
    for place in range(length):
        bit = letters[place]
        for earlier in range(place):
            bit += 32 * (letters[earlier] == letters[place])
        bits |= <uint64_t>1 << (bit % 64)
    return bits


cdef int distance(const uint64_t* places, int length, const uint32_t* word, int word_length) noexcept nogil:
    """Myers's algorithm. A column of the usual table is two sets of bits: where it rises, and where it falls."""
    cdef uint64_t rises = ~<uint64_t>0, falls = 0, level, grows, shrinks
    cdef int place, found = length
    for place in range(word_length):
        level = places[word[place]]
        level |= (((level & rises) + rises) ^ rises) | falls
        grows, shrinks = falls | ~(level | rises), level & rises
        found += <int>(grows >> (length - 1) & 1) - <int>(shrinks >> (length - 1) & 1)
        grows = grows << 1 | 1
        rises, falls = shrinks << 1 | ~(level | grows), grows & level
    return found
