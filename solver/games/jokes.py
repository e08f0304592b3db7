"""Word jokes, for a pause in a duel."""

JOKES = (
    "I asked LEAD how it became GOLD. It said LOAD, then GOAD, and that alchemists overthink things.",
    "COLD went to therapy. Four steps later it was WARM, but it still keeps in touch with CORD.",
    "Never lend an anagram anything. You get it all back, but the LEMON is a MELON.",
    "PLANET dropped its last letter and has been a PLANE ever since. It says it needed less space.",
    "ORANGE complained that nothing rhymes with it. I told it to drop the O and show some RANGE.",
    "I lost a duel to a palindrome. It was the same story from both sides.",
    "FRIEND is one letter from FIEND, which is why I always count the Rs in an invitation.",
    "The blank tile applied for a job. It could fill any position, but they said there was no point.",
    "Q has moved out. It says that it needs to find out who it is without U.",
    "I would tell you the one about the silent K, but you would never hear the start of it.",
    "SHORT added two letters and got SHORTER. It is asking for its money back.",
)
