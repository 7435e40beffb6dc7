### Simplified Chinese, model-translated from the English catalogue.

## Questions

