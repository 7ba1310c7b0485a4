"""Plays Hrolf in the built-in `ambush` through `skirmish serve`, with only the standard library.

    python3 examples/client.py [PATH_TO_SKIRMISH]
"""

import json
import subprocess
import sys
from typing import IO, Any, cast

Answer = dict[str, Any]


class Refused(Exception):
    """The request was bad, and has changed nothing."""


class Skirmish:
    """One `skirmish serve`, which plays any number of fights in turn."""

    def __init__(self, program: str = "skirmish") -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program, "serve"], stdin=pipe, stdout=pipe)
        self.requests = cast(IO[bytes], self.process.stdin)
        self.answers = cast(IO[bytes], self.process.stdout)

    def ask(self, do: str, **fields: object) -> Answer:
        self.requests.write(json.dumps({"do": do, **fields}).encode() + b"\n")
        self.requests.flush()
        answer: Answer = json.loads(self.answers.readline())
        if "error" in answer:
            raise Refused(answer["error"])
        return answer

    def close(self) -> None:
        self.requests.close()
        self.process.wait()


def play(skirmish: Skirmish, fight: int) -> Answer:
    """Hrolf attacks whenever he can, and leaves all else to his archetype."""
    answer = skirmish.ask("start", scenario="ambush", fight=fight, control=["Hrolf"])
    while answer["state"] == "waiting":
        verbs = [command["verb"] for command in answer["commands"]]
        if "attack" in verbs:
            index = verbs.index("attack")
            print(f"  Round {answer['round']}: {answer['commands'][index]['label']}")
            answer = skirmish.ask("perform", command=index)
        else:
            answer = skirmish.ask("delegate")
    return answer


def main() -> None:
    skirmish = Skirmish(*sys.argv[1:2])
    for fight in range(2):
        print(f"Fight {fight}")
        print(f"The winner: {play(skirmish, fight)['winner'] or 'nobody'}")
    skirmish.close()


if __name__ == "__main__":
    main()
