"""Films a short fight of Delve on a phone, as a GIF."""

from io import BytesIO

from PIL import Image

from tests.delve_staging import save
from tests.games.delve.scenes import scene
from tests.web.tabs import ARROWS
from undercroft.bots import new_bot

FIGHT = "........ .&...O&. a..@z_.. ........ .&....&. ........"
MOVES = 9
STEP_MS, TURN_MS, READING_MS = 50, 850, 1200
_SEEK = """time => document.getAnimations().forEach((each) => {
    if (time < each.effect.getComputedTiming().endTime) each.currentTime = time;
    else each.finish();
})"""


def film_fight(browser, server, path):
    game, bot = scene(FIGHT, hero="dancer"), new_bot("delve", "careful", "1")
    save(game)
    page = browser.new_page(
        viewport={"width": 390, "height": 664}, color_scheme="dark", has_touch=True, is_mobile=True
    )
    # With the clock of animations stopped, each picture is of an exact moment.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.goto(f"{server.address}/delve", wait_until="networkidle")
    pictures = []

    def take(duration):
        pictures.append((Image.open(BytesIO(page.screenshot())).convert("RGB"), duration))

    def rest():
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        page.wait_for_timeout(600)
        take(READING_MS)

    rest()
    while game.frame().forecast and game.frame().turn < MOVES:
        move = bot(game.frame())
        game.apply(move)
        if move.startswith(game.frame().status["signature"]):
            page.keyboard.press("f")
            page.locator(f'.move[data-command="{move}"]').hover(force=True)
            rest()
        with page.expect_response("**/move"):
            page.keyboard.press(ARROWS.get(move.split()[-1], "."))
        page.wait_for_function("() => document.getAnimations().length")
        for time in range(STEP_MS, TURN_MS, STEP_MS):
            page.evaluate(_SEEK, time)
            take(STEP_MS)
        rest()
    images, durations = zip(*pictures, strict=True)
    first, *others = _in_one_palette(images)
    first.save(path, save_all=True, append_images=others, duration=durations, loop=0)


def _in_one_palette(images):
    """Then a picture differs from the last only where something has moved, and is small."""
    width, height = images[0].size
    sheet = Image.new("RGB", (width, height * len(images)))
    for index, image in enumerate(images):
        sheet.paste(image, (0, height * index))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]
