"""How a guess is marked against an answer."""

GREEN = "G"
YELLOW = "Y"
ABSENT = "-"


def mark(answer: str, guess: str) -> str:
    """Greens are given first; yellows then go left to right while unmatched copies remain."""
    unmatched = [wanted for wanted, letter in zip(answer, guess, strict=True) if wanted != letter]
    marks = ""
    for wanted, letter in zip(answer, guess, strict=True):
        if letter == wanted:
            marks += GREEN
        elif letter in unmatched:
            unmatched.remove(letter)
            marks += YELLOW
        else:
            marks += ABSENT
    return marks


def solves(marks: str) -> bool:
    return not marks.strip(GREEN)
