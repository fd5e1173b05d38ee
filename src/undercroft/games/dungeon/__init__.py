"""What Rogue and Delve both need: the map's characters, fog, and journeys of many steps."""
