"""Takes environments.png: a moment of each game, as `rgb_array` draws it."""

from pathlib import Path

from PIL import Image

import undercroft
from undercroft.bots import new_bot
from undercroft.envs.rendering import rendered

GAP = 8
MOMENTS = {
    "delve": lambda frame: (
        len(frame.others) > 3
        and sum(other.intent == "land" for other in frame.others) > 1
        and any(room.fighting and room.height > 6 for room in frame.rooms)
    ),
    "crawler": lambda frame: frame.status["level"] == 3 and len(frame.marks["danger"]) > 12,
    "coins": lambda frame: frame.turn == 5,
    "rogue": lambda frame: frame.others and "".join(frame.map).count(".") > 180,
}


def picture(name):
    game, bot = undercroft.new_game(name, 3), new_bot(name, "careful", "")
    while not MOMENTS[name](frame := game.frame()):
        game.apply(bot(frame))
    return Image.fromarray(rendered(frame, "rgb_array"))


def main():
    delve, crawler, coins, rogue = map(picture, MOMENTS)
    width = delve.width + GAP + crawler.width
    shrunk = (width - GAP) / (coins.width + rogue.width * coins.height / rogue.height)
    height = round(coins.height * shrunk)
    coins, rogue = (p.resize((p.width * height // p.height, height)) for p in (coins, rogue))
    sheet = Image.new("RGB", (width, delve.height + GAP + height), "#c9ceda")
    sheet.paste(delve, (0, 0))
    sheet.paste(crawler, (delve.width + GAP, 0))
    sheet.paste(coins, (0, delve.height + GAP))
    sheet.paste(rogue, (coins.width + GAP, delve.height + GAP))
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    main()
