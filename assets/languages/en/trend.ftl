## Trend

