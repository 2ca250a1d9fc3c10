"""Town games with a scripted deck and rolls, on a server or on the site."""

# For two people. After each, it is the first one's move.
CHOOSING = {
    "colour": {"cards": ["colour:pink+dark-blue"], "played": [3]},
    "up-to": {"cards": ["up-to:5"], "played": [3]},
    "step-or-card": {"cards": ["step-or-card"], "played": [3]},
    "token": {"cards": ["token:red", "collect:2"], "played": [3, 6]},
}
A_SIX_FROM_JAIL = {"played": [6, 6, 6, 6]}
# The other has bought the Video Game Arcade.
IN_JAIL = {"played": [6, 6, 6, 6, 6, 1]}


def script_town(luck, client, *players, cards=(), played=(), faces=(), **more):
    """`cards` lie on top of the deck. Each of `played` is a face to roll, or an action.

    `faces` are the rolls after those. A robot takes its rolls from the same queue.
    """
    luck.top_cards = list(cards)
    luck.faces.extend([*(each for each in played if isinstance(each, int)), *faces])
    client.start(*players, **{"edition": "town"} | more)
    for each in played:
        answer = client.act({"roll": None} if isinstance(each, int) else each)
        assert answer.status_code == 200, answer.text
    return client


def start_town(screen, *players, **more):
    """As in `start_town(screen, **CHOOSING["token"]).open_game()`."""
    script_town(screen.server.luck, screen.api, *players, **more)
    return screen
