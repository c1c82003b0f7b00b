//! The executor: parse, expand, check the policy, run, cut to the budget.
