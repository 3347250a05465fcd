"""What readers are told in each language, and how it writes numbers and labels figures."""
