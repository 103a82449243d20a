"""The two ways in which we decline to go on."""


class Refusal(Exception):
    """A command cannot do what was asked. The message says what is wrong, where, and what to do next."""


class Held(Exception):
    """One submission cannot be scored fairly, so it gets no score until a person has looked."""
