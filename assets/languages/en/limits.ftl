## Limits

limit-memory = past the limit of { $limit } GiB of counts
limit-time = past the limit of about a minute of work
limit-digits = past the limit of { $limit } digits in a count
limit-no-room = past the memory that this computer has free
limit-abandoned = no longer wanted
limit-would-fit = these dice are { $cause }; { $dice } would fit
limit-use-fewer = these dice are { $cause }; use fewer or smaller dice
limit-reach = this target is { $cause }; targets up to { $target } would fit
limit-times = that is past the limit of { $limit } dice thrown in all, or a minute of work; --times { $times } would fit

## Quantiles

quantile = Quantile
quantile-sum = { $sum } at { $percent }%
bad-quantile = write a chance from 0 to 1, such as 0.025, 2.5% or 1/40
