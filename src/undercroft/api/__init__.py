"""What the page can ask, with no transport: a name and a request in, a reply out."""
