"""Pipeline: turn tiles to join pipes, while saboteurs and guards give chase. See docs/pipeline.md."""
