### Time zones and quiet hours.

# $time is the time of day there. Keep it in brackets at the end, so that a suggestion reads back.
zone-now = { $place } ({ $time } now)
no-such-zone = I do not know that place. Type a city near you, a country, or an offset such as `UTC+2`.
# A button follows for each place, with the time there.
which-zone = Which of these has your time? Pick one to save your settings.
button-other-place = Type another place
# Give examples that are usual in your language: see the typed messages in language.ftl.
quiet-unreadable = Write quiet hours like `22-8`, `22:30-07:00` or `10pm-8am`, or `off`.
quiet-half-marked = Put am or pm on both times, or on neither.
quiet-empty = Those quiet hours start and end at once. For none, write `off`.
quiet-too-long = Quiet hours last 12 hours at most, and { $start } to { $end } is longer. Use the 24-hour clock, or add am and pm.
quiet-needs-zone = Quiet hours need your time zone, so give the two together.
no-such-hour = There is no hour { $hour }.
