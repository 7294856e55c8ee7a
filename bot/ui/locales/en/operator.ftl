### For whoever hosts the bot.

## Direct messages to the application's owner: see bot/operations/alerts.py.

alert-backup = **I could not make today's backup of Fast Track's games.** Games go on, and I try again every hour. On the computer that runs me, check that the disk has room, and run `fasttrack doctor`. My log gives the cause.
alert-crashes = **Fast Track has stopped unexpectedly several times in the past day.** I crashed, was cut off or could not reach Discord, and am now starting again. On the computer that runs me, read the end of my log, and run `fasttrack doctor`. If the log names no cause, check that computer's power and memory.
alert-damage = **Some of Fast Track's saved data is damaged.** A game or a setting cannot be read, and the rest goes on. On the computer that runs me, run `fasttrack doctor`, which says what is damaged and how to mend it.
alert-disk = **Fast Track cannot save games,** so nobody can move. Most likely the disk is full: free some space on the computer that runs me. If it has room, my database is read-only or another program has it open. Run `fasttrack doctor` there to check, and start me again if I have stopped.
alert-how-to-stop = -# You get this as the bot's owner, at most once a day. The setting `FASTTRACK_ALERTS=off` stops it.

## What `fasttrack doctor --channel` posts.

check-post = Whoever hosts Fast Track is testing this channel. This is not a game.
check-edited = Whoever hosts Fast Track is testing this channel. This message has been edited.
check-thread = Fast Track test (safe to delete)

## The two commands that only `fasttrack demo` has.

slash-skip = Move the demo's clock on
slash-skip-hours = How far: 24 is a day
demo-skipping = ⏩ Skipping { $hours } h ahead…
slash-go = Go to a thread, or back to the channel
slash-go-to = Pick from the list
demo-no-thread = There is no such thread.
