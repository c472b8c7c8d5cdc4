"""Classes that let The J Team's calculators read and change a saved character."""
