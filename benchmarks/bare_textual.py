"""The baseline for the terminal: the least Textual program that moves an @ about an 80x24 map."""

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

FLOOR, YOU = Style(color="grey50"), Style(color="white", bold=True)


class Map(Widget, can_focus=True):
    x, y = 40, 12

    def render_line(self, y):
        if y != self.y:
            return Strip([Segment("." * 80, FLOOR)], 80)
        left, right = "." * self.x, "." * (79 - self.x)
        return Strip([Segment(left, FLOOR), Segment("@", YOU), Segment(right, FLOOR)], 80)

    def on_key(self, event):
        self.x += {"d": 1, "a": -1}.get(event.key, 0)
        self.refresh(Region(0, self.y, 80, 1))


class Bare(App):
    def compose(self):
        yield Map()


if __name__ == "__main__":
    Bare().run()
