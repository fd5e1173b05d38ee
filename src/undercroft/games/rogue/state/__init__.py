"""What a run of Rogue is made of: the world, its level, the hero, enemies and items."""
