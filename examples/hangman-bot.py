"""A Hangman bot: it guesses the letter that is in the most words that still fit.

parlor arena hangman --exec "python3 examples/hangman-bot.py"
"""

import json
import sys
from collections import Counter


def fits(word, view):
    """A word fits if hiding its untried letters gives the pattern."""
    return all(
        letter not in view["guessed"] if shown == "_" else letter == shown
        for letter, shown in zip(word, view["pattern"])
    )


def choose(candidates, view):
    counts = Counter(letter for word in candidates for letter in set(word))
    untried = [letter for letter in view["alphabet"] if letter not in view["guessed"]]
    return max(untried, key=lambda letter: counts[letter])


def main():
    sys.stdin.reconfigure(encoding="utf-8")
    words_by_length = {}
    candidates = []
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "hello":
            for word in message["briefing"]["words"]:
                words_by_length.setdefault(len(word), []).append(word)
        elif message["type"] == "turn":
            view = message["view"]
            if view["guessed"] == "":
                candidates = words_by_length.get(len(view["pattern"]), [])
            candidates = [word for word in candidates if fits(word, view)]
            # Without flush, the reply would wait in a buffer and the referee would give up.
            print(json.dumps({"move": choose(candidates, view)}), flush=True)


main()
