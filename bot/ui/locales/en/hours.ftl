### Time zones and quiet hours.

# $time is the time of day there.
zone-suggestion = { $place } ({ $time } now)
no-such-zone = I do not know that place. Type a city near you, a country, or an offset such as `UTC+2`.
which-zone =
    That could be more than one time zone. Pick one from the list as you type, such as:
    { $listing }
# Give examples that are usual in your language: see the typed messages in language.ftl.
quiet-unreadable = Write quiet hours like `22-8`, `22:30-07:00` or `10pm-8am`, or `off`.
quiet-half-marked = Put am or pm on both times, or on neither.
quiet-empty = Those quiet hours start and end at once. For none, write `off`.
quiet-too-long = Quiet hours last 12 hours at most, and { $start } to { $end } is longer. Use the 24-hour clock, or add am and pm.
quiet-needs-zone = Quiet hours need your time zone: give `time_zone` in the same command.
no-such-hour = There is no hour { $hour }.
