"""The browser front end: a small server here, and the page that draws frames in static/."""
