# ruff: noqa: RUF001
"""The pages of the on-screen keyboard. Short rows keep every key few presses away."""

ALPHABETS = {
    "abc": ("abcdefg", "hijklmn", "opqrstu", "vwxyz-'"),
    "123": ("12345", "67890", ".,_()", "!?&#@"),
    "àéï": ("àáâãäåāăą", "æçćčďđðèé", "êëēėęěğìí", "îïīįıķļľł"),
    "ñöü": ("ñńņňòóôõö", "øőœřśşšșß", "ťțþùúûüūů", "űųýÿźżž"),
    "αβγ": ("αβγδεζηθι", "κλμνξοπρσ", "ςτυφχψωάέ", "ήίόύώϊϋΐ"),
    "абв": ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя", "ґєіїўђјљњћџ"),
}

# Turkish has the plain I on the first page already, and needs the dotted capital.
_CAPITALS = {"ı": "İ"}


def capital(letter: str) -> str:
    """A letter without a capital of its own, such as ß, stays as it is."""
    upper = _CAPITALS.get(letter, letter.upper())
    return upper if len(upper) == 1 else letter
