//! Tasks, their grading, and the agent loop.
