//! Looking around a position with the solver.
