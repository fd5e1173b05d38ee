"""What every front end says before and after a change of membership."""

from undercroft.league.addresses import is_exposed
from undercroft.league.wire import Member

ABOUT = (
    "See your friends' daily runs in one table, and watch how they did it. "
    "There are no accounts, and nothing is sent until you join."
)
NO_LEAGUE = "You are in no group. Join one by its invitation, or found one."
LEAVING = "Leaving deletes your name and results from the server. Your runs stay here."
LEFT = "You have left. The server has deleted your name and results."
IF_FORGOTTEN = "Your name and results then stay on the server, unless the founder removes you."
RENEWING = "The old invitation then stops working. Those who have joined stay."
REMOVING = "That deletes their results, and renews the invitation."


def terms_of_joining(server: str) -> str:
    terms = (
        "Your name, and your first try at each daily run from today on, go to that server. "
        "The group sees them, and leaving deletes them."
    )
    exposed = " That address is plain http, so others on the network can read what is sent."
    return terms + exposed * is_exposed(server)


def about(member: Member) -> str:
    return ", ".join(["you"] * member.you + ["founder"] * member.founder)
