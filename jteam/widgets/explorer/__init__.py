"""The odds pages: charts, and the sweeps behind them."""
