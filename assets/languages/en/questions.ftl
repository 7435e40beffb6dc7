## Questions

