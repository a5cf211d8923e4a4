"""The page auditor: the browser observes, and one small pure detector a pattern decides."""
