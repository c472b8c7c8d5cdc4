"""Charts, and the sweeps behind them."""
