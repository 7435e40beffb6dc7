### Simplified Chinese, model-translated from the English catalogue.

## Trend

