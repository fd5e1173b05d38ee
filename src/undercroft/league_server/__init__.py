"""The league's server. It needs the extra `league`, and only `league serve` imports it."""
