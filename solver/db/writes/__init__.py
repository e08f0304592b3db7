"""Every change to a dictionary. Each runs in one transaction that holds the dictionary's row lock.

draft       the lock, the revision and the sources
changes     merge, replace and remove, each by one of the next two
rebuild     a whole list, by COPY
edit        a few words, in place
components  joining and splitting components after an edit
upkeep      statistics, vacuuming and grants
"""
