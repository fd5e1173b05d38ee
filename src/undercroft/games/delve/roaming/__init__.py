"""The rules outside a fight, and the way into and out of one."""
