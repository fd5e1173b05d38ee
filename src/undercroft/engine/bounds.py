"""What stored numbers and text may be. Checked when a file is read, they cost nothing in play."""

from typing import Annotated

from msgspec import Meta

MOST = 10**12

Amount = Annotated[int, Meta(ge=-MOST, le=MOST)]
Count = Annotated[int, Meta(ge=0, le=MOST)]
Positive = Annotated[int, Meta(ge=1, le=MOST)]
Name = Annotated[str, Meta(pattern=r"\A[ -~]{1,30}\Z")]
Line = Annotated[str, Meta(pattern=r"\A[ -~]{0,200}\Z")]


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)
